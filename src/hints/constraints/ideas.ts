// Any one constraint as a subject for the prover.
import type { Constraint, Row, Table } from '../../constraints/constraint';
import { isPossible } from '../../constraints/possible';
import { bit, digitsOf, SET_SIZE, type DigitSet } from '../../grid/digits';
import { sameList, unique } from '../../util/lists';
import { END, type Refutation, type Split } from '../prover/argument';
import type { Asking, Subject } from '../prover/prover';
import { passedBound, seeingGroups, type Peers, type Terms } from './sum-bounds';

/** A set of digits for each cell of the constraint. A cell is named by its place there. */
export type Sets = readonly DigitSet[];

/** What is fixed while a constraint is argued about. */
export interface Setting {
  constraint: Constraint;
  sight: Peers;
  /** By place: the places that see it. */
  peers: readonly (readonly number[])[];
  /** All the board's digits. */
  anything: DigitSet;
  /** Of a sum. */
  terms: readonly Terms[];
  /** The work that it takes to see whether the constraint plainly fails. */
  glance: number;
  /** Its ways have no names that a reader could go through, so it fails as a whole or not at all. */
  isUnnamed: boolean;
}

export interface ClueCase {
  setting: Setting;
  sets: Sets;
  /** A table's row, once one is chosen. */
  row?: Sets;
}

/** Each option narrows the cells to its sets. */
export type ClueSplit = Split<Sets> &
  (
    | { idea: 'emptied-cell'; places: number[] }
    /** These cells see each other, and have too few digits. */
    | { idea: 'crowded'; places: number[] }
    /** The sum cannot come down far enough, or with a `sign` of -1, up. */
    | { idea: 'bound'; sign: number }
    /** The constraint cannot hold with what these cells have, whatever the others do. */
    | { idea: 'broken'; places: number[] }
    /** Settled digits leave the cells that see them. */
    | { idea: 'seen' }
    /** The rows that are left: what they agree on, or each in turn. */
    | { idea: 'agreed' | 'rows'; rows: Row[] }
    | { idea: 'digits'; at: number }
  );

export type ClueRefutation = Refutation<ClueCase, ClueSplit>;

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

/** A quick test: some n cells each have fewer than n digits. */
function mayBeCrowded(sets: Sets): boolean {
  for (let crowd = 2; crowd <= sets.length; crowd++) {
    let poor = 0;
    for (const set of sets) if (SET_SIZE[set] < crowd) poor++;
    if (poor >= crowd) return true;
  }
  return false;
}

/** An end that needs no rule but that cells which see each other differ. */
function withoutRule({ setting, sets, row = [] }: ClueCase, { search }: Asking): ClueSplit | undefined {
  search.work += PLAIN_LOOK * sets.length;
  if (sets.includes(0)) return { idea: 'emptied-cell', places: [sets.indexOf(0)], ...END };
  const digitsIn = (places: number[]) => SET_SIZE[unionOf(places.map((place) => sets[place]))];
  for (const digits of mayBeCrowded(sets) ? unique([...row, ...sets]) : []) {
    const inside = placesWhere(sets, (set) => !(set & ~digits));
    const crowd = seeingGroups(setting.sight, setting.constraint.cells, inside).find(
      (group) => digitsIn(group) < group.length,
    );
    if (crowd) return { idea: 'crowded', places: crowd.slice(0, digitsIn(crowd) + 1), ...END };
  }
  return undefined;
}

/** The cells that break it: the settled ones and at most one other, since a reader cannot follow more at once. */
function deadlocked(
  { constraint, anything, glance }: Setting,
  sets: Sets,
  { search }: Asking,
): number[] | undefined {
  const settled = placesWhere(sets, isSettled);
  const tries = [settled, ...placesWhere(sets, (set) => !isSettled(set)).map((place) => [...settled, place])];
  const only = (kept: number[]) => sets.map((set, place) => (kept.includes(place) ? set : anything));
  const places = tries.find((kept) => !isPossible(constraint, only(kept)));
  search.work += glance * (places ? tries.indexOf(places) + 1 : tries.length);
  return places;
}

const rowsLeft = ({ rows }: Table, sets: Sets): Row[] =>
  rows.filter((row) => sets.every((set, place) => !isSettled(set) || set & row.sets[place]));

/** What shows at a glance that the constraint cannot hold. */
function atAGlance(setting: Setting, sets: Sets, asking: Asking): ClueSplit | undefined {
  const { constraint, terms, glance } = setting;
  asking.search.work += glance;
  if (constraint.type === 'sum') {
    const sign = passedBound(terms, sets, constraint.total);
    return sign ? { idea: 'bound', sign, ...END } : undefined;
  }
  if (constraint.type === 'table' ? rowsLeft(constraint, sets).length : isPossible(constraint, sets))
    return undefined;
  const places =
    constraint.type === 'automaton'
      ? deadlocked(setting, sets, asking)
      : placesWhere(sets, (set) => constraint.type !== 'table' || isSettled(set));
  return places && { idea: 'broken', places, ...END };
}

/** What each cell has in one row or another. */
export const eitherRow = (rows: readonly Row[]): Sets =>
  rows[0].sets.map((_, place) => unionOf(rows.map(({ sets }) => sets[place])));

/** The rows that suit the settled cells, with those that share a name together. */
export function waysLeft(table: Table, sets: Sets): Row[][] {
  const rows = rowsLeft(table, sets);
  return unique(rows.map(({ name }) => name)).map((name) => rows.filter((row) => row.name === name));
}

const waysOpen = ({ setting: { constraint }, sets, row }: ClueCase): Row[][] =>
  constraint.type === 'table' && !row ? waysLeft(constraint, sets) : [];

const inRow = ({ setting, sets }: ClueCase, row: Sets): ClueCase => ({
  setting,
  sets: narrowed(sets, row),
  row,
});

/** Only where what the rows agree on fails at once. */
function agreement(c: ClueCase, asking: Asking): ClueSplit | undefined {
  const ways = waysOpen(c);
  const glances = Math.ceil(ways.length / ROWS_AT_A_GLANCE);
  if (!glances || glances > asking.most) return undefined;
  const agreed = eitherRow(ways.flat());
  if (!withoutRule(inRow(c, agreed), asking)) return undefined;
  return {
    idea: 'agreed',
    rows: ways.map(([first]) => first),
    options: [agreed],
    groups: 0,
    extraCases: glances - 1,
  };
}

/** Without the settled digits that each cell sees. */
export const unseenIn = ({ peers }: Setting, sets: Sets): Sets =>
  sets.map((set, place) =>
    peers[place].reduce((left, other) => (isSettled(sets[other]) ? left & ~sets[other] : left), set),
  );

function seenDigits({ setting, sets }: ClueCase): ClueSplit | undefined {
  const unseen = unseenIn(setting, sets);
  return sameList(unseen, sets) ? undefined : { idea: 'seen', options: [unseen], groups: 0 };
}

/** Rows that share a name are one case if they fail for one reason. */
function eachRow(c: ClueCase, asking: Asking): ClueSplit | undefined {
  const rows = waysOpen(c).flatMap((group) => {
    const sets = eitherRow(group);
    return withoutRule(inRow(c, sets), asking) ? [{ sets, name: group[0].name }] : group;
  });
  return rows.length ? { idea: 'rows', rows, options: rows.map(({ sets }) => sets), groups: 0 } : undefined;
}

/** Tries each digit of the cell that the constraint leaves fewest. */
function eachDigit({ setting, sets, row }: ClueCase, asking: Asking): ClueSplit | undefined {
  if (setting.constraint.type === 'table' && !row) return undefined;
  // Every digit that is left suits the row that was chosen.
  const survivors = (at: number) =>
    digitsOf(sets[at]).filter((digit) => row || !atAGlance(setting, sets.with(at, bit(digit)), asking));
  const [choice] = placesWhere(sets, (set) => !isSettled(set))
    .map((at) => ({ at, digits: survivors(at) }))
    .sort((a, b) => a.digits.length - b.digits.length);
  if (!choice) return undefined;
  const free = row ?? sets.map(() => setting.anything);
  const options = choice.digits.map((digit) => free.with(choice.at, bit(digit)));
  return { idea: 'digits', at: choice.at, options, groups: 0 };
}

export const CONSTRAINT: Subject<ClueCase, ClueSplit> = {
  deadEnd: (c, asking) => withoutRule(c, asking) ?? atAGlance(c.setting, c.sets, asking),
  ideas: [agreement, seenDigits, eachRow, eachDigit],
  after({ setting, sets, row }, split, option) {
    const chosen = split.options[option];
    const isRow = 'rows' in split || (row && split.idea === 'digits');
    return { setting, sets: narrowed(sets, chosen), row: isRow ? chosen : row };
  },
  workOf: () => 0,
  nesting: Infinity,
};
