// The search for a short reason why one constraint cannot hold, by the cases that a person would go through.
import type { Automaton, Constraint, Row, Sum, Table } from '../../constraints/constraint';
import { isPossible } from '../../constraints/possible';
import { bit, digitsOf, SET_SIZE, type DigitSet } from '../../grid/digits';
import type { Sight } from '../../puzzle/sight';
import { range, total, unique } from '../../util/lists';
import { BUDGETS } from '../knowledge/work';
import { extremeTotal, seeingGroups, type Terms } from './sum-bounds';

/** A set of digits for each cell of the constraint. A cell is named by its place there. */
export type Sets = readonly DigitSet[];

/** What ends a case. */
export type Ending =
  | { type: 'empty'; place: number }
  /** These cells see each other, and have too few digits. */
  | { type: 'crowded'; places: number[] }
  /** The sum cannot come down far enough, or with a `sign` of -1, up. */
  | { type: 'bound'; sign: number }
  /** The constraint cannot hold with what these cells have, whatever the others do. */
  | { type: 'broken'; places: number[] };

export interface Case {
  /** What it supposes. */
  sets: Sets;
  name?: Row['name'];
  refutation: Refutation;
}

/** Each starts from `sets`. `effort` is its cases, with more for one that passes over many rows of a table. */
export type Refutation = { sets: Sets; effort: number } & (
  | Ending
  /** Settled digits leave the cells that see them. */
  | { type: 'seen'; rest: Refutation }
  /** The constraint leaves only the rows so named, or one cell only some digits, and each case fails. */
  | { type: 'cases'; place?: number; cases: Case[] }
  /** The rows that are left agree on something that fails. */
  | { type: 'agreed'; rows: Row[]; agreed: Sets; rest: Refutation }
);

export interface Setting {
  constraint: Constraint;
  sight: Sight;
  /** By place: the places that see it. */
  peers: readonly (readonly number[])[];
  /** All the board's digits. */
  anything: DigitSet;
  /** Of a sum. */
  terms: readonly Terms[];
  /** The work that it takes to see whether the constraint plainly fails. */
  glance: number;
}

/** One search, with the work that it has done. */
export interface Search extends Setting {
  work: number;
}

/** How many rows of a table a reader takes in as one case, to see what they have in common. */
export const ROWS_AT_A_GLANCE = 4;

/** The work, for each cell, of looking for an ending that needs no rule. */
const PLAIN_LOOK = 20;

const isSettled = (set: DigitSet): boolean => SET_SIZE[set] === 1;

function placesWhere(sets: Sets, test: (set: DigitSet) => boolean): number[] {
  const places: number[] = [];
  for (let place = 0; place < sets.length; place++) if (test(sets[place])) places.push(place);
  return places;
}

const unionOf = (sets: Sets): DigitSet => sets.reduce((all, set) => all | set, 0);

export const narrowed = (sets: Sets, by: Sets): Sets => sets.map((set, place) => set & by[place]);

const withoutSeen = ({ peers }: Setting, sets: Sets): Sets =>
  sets.map((set, place) =>
    peers[place].reduce((left, other) => (isSettled(sets[other]) ? left & ~sets[other] : left), set),
  );

/** A quick test: some n cells each have fewer than n digits. */
function mayBeCrowded(sets: Sets): boolean {
  for (let crowd = 2; crowd <= sets.length; crowd++) {
    let poor = 0;
    for (const set of sets) if (SET_SIZE[set] < crowd) poor++;
    if (poor >= crowd) return true;
  }
  return false;
}

function crowding({ constraint, sight }: Setting, sets: Sets, within: Sets): Ending | undefined {
  if (!mayBeCrowded(sets)) return undefined;
  for (const digits of unique([...within, ...sets])) {
    const inside = placesWhere(sets, (set) => !(set & ~digits));
    const places = seeingGroups(sight, constraint.cells, inside).find(
      (group) => SET_SIZE[unionOf(group.map((place) => sets[place]))] < group.length,
    );
    if (places)
      return {
        type: 'crowded',
        places: places.slice(0, SET_SIZE[unionOf(places.map((place) => sets[place]))] + 1),
      };
  }
  return undefined;
}

function outOfBounds({ terms }: Setting, sum: Sum, sets: Sets): Ending | undefined {
  if (extremeTotal(terms, sets, 1) > sum.total) return { type: 'bound', sign: 1 };
  return extremeTotal(terms, sets, -1) < sum.total ? { type: 'bound', sign: -1 } : undefined;
}

/** From the settled cells and at most one other, since a reader cannot follow more at once. */
function deadlocked(search: Search, automaton: Automaton, sets: Sets): Ending | undefined {
  if (isPossible(automaton, sets)) return undefined;
  const { anything, glance } = search;
  const settled = placesWhere(sets, isSettled);
  const tries = [settled, ...placesWhere(sets, (set) => !isSettled(set)).map((place) => [...settled, place])];
  const places = tries.find(
    (kept) =>
      !isPossible(
        automaton,
        sets.map((set, place) => (kept.includes(place) ? set : anything)),
      ),
  );
  search.work += glance * (places ? tries.indexOf(places) + 1 : tries.length);
  return places && { type: 'broken', places };
}

const rowsLeft = ({ rows }: Table, sets: Sets): Row[] =>
  rows.filter((row) => sets.every((set, place) => !isSettled(set) || set & row.sets[place]));

/** What shows at a glance that the constraint cannot hold. */
function atAGlance(search: Search, sets: Sets): Ending | undefined {
  const { constraint } = search;
  search.work += search.glance;
  if (constraint.type === 'sum') return outOfBounds(search, constraint, sets);
  if (constraint.type === 'automaton') return deadlocked(search, constraint, sets);
  if (constraint.type === 'table')
    return rowsLeft(constraint, sets).length
      ? undefined
      : { type: 'broken', places: placesWhere(sets, isSettled) };
  return isPossible(constraint, sets) ? undefined : { type: 'broken', places: range(sets.length) };
}

function everyCase(
  search: Search,
  sets: Sets,
  supposed: Omit<Case, 'refutation'>[],
  most: number,
  inRow: boolean,
): Case[] | undefined {
  const cases: Case[] = [];
  let left = most;
  for (const [i, each] of supposed.entries()) {
    // Each case still to come costs at least one.
    const refutation = refute(
      search,
      narrowed(sets, each.sets),
      left - (supposed.length - 1 - i),
      inRow ? each.sets : undefined,
    );
    if (!refutation) return undefined;
    left -= refutation.effort;
    cases.push({ ...each, refutation });
  }
  return cases;
}

const effortOf = (cases: Case[]): number =>
  Math.max(1, total(cases.map(({ refutation }) => refutation.effort)));

/** Tries each digit of the cell that the constraint leaves fewest. */
function byDigits(search: Search, sets: Sets, most: number, row?: Sets): Refutation | undefined {
  // Every digit that is left suits the row that was chosen.
  const survivors = (place: number) =>
    digitsOf(sets[place]).filter((digit) => row || !atAGlance(search, sets.with(place, bit(digit))));
  const [choice] = placesWhere(sets, (set) => !isSettled(set))
    .map((place) => ({ place, digits: survivors(place) }))
    .sort((a, b) => a.digits.length - b.digits.length);
  if (!choice) return undefined;
  const free = row ?? sets.map(() => search.anything);
  const supposed = choice.digits.map((digit) => ({ sets: free.with(choice.place, bit(digit)) }));
  const cases = everyCase(search, sets, supposed, most, !!row);
  return cases && { type: 'cases', sets, place: choice.place, cases, effort: effortOf(cases) };
}

/** What each cell has in one row or another. */
export const merged = (rows: readonly Row[]): Sets =>
  rows[0].sets.map((_, place) => unionOf(rows.map(({ sets }) => sets[place])));

/** The rows that suit the settled cells, with those that share a name together. */
export function waysLeft(table: Table, sets: Sets): Row[][] {
  const rows = rowsLeft(table, sets);
  return unique(rows.map(({ name }) => name)).map((name) => rows.filter((row) => row.name === name));
}

function byAgreement(search: Search, table: Table, sets: Sets, most: number): Refutation | undefined {
  const ways = waysLeft(table, sets);
  const agreed = merged(ways.flat());
  const glances = Math.ceil(ways.length / ROWS_AT_A_GLANCE);
  const rest = glances <= most && plainEnding(search, narrowed(sets, agreed), agreed);
  return rest
    ? { type: 'agreed', sets, rows: ways.map(([first]) => first), agreed, rest, effort: glances }
    : undefined;
}

function byRows(search: Search, table: Table, sets: Sets, most: number): Refutation | undefined {
  // Rows that share a name are one case if they fail for one reason.
  const supposed = waysLeft(table, sets).flatMap((group) => {
    const together = merged(group);
    return plainEnding(search, narrowed(sets, together), together)
      ? [{ sets: together, name: group[0].name }]
      : group;
  });
  const cases = everyCase(search, sets, supposed, most, true);
  return cases && { type: 'cases', sets, cases, effort: effortOf(cases) };
}

/** An ending that needs no rule but that cells which see each other differ. */
function plainEnding(search: Search, sets: Sets, within: Sets = []): Refutation | undefined {
  search.work += PLAIN_LOOK * sets.length;
  const place = sets.indexOf(0);
  const ending: Ending | undefined = place >= 0 ? { type: 'empty', place } : crowding(search, sets, within);
  return ending && { ...ending, sets, effort: 1 };
}

/** Why the cells cannot keep the constraint, if that takes at most `most` cases and is found within the budget. `row` is a table's, once chosen. */
export function refute(search: Search, sets: Sets, most: number, row?: Sets): Refutation | undefined {
  if (most < 1 || search.work > BUDGETS.clue) return undefined;
  const plain = plainEnding(search, sets, row);
  if (plain) return plain;
  const ending = atAGlance(search, sets);
  if (ending) return { ...ending, sets, effort: 1 };
  const { constraint } = search;
  const table = constraint.type === 'table' && !row && constraint;
  const agreement = table && byAgreement(search, table, sets, most);
  if (agreement) return agreement;
  const unseen = withoutSeen(search, sets);
  if (unseen.some((set, place) => set !== sets[place])) {
    const rest = refute(search, unseen, most, row);
    return rest && { type: 'seen', sets, rest, effort: rest.effort };
  }
  return table ? byRows(search, table, sets, most) : byDigits(search, sets, most, row);
}
