// How hard a constraint is to refute. The ladder asks that again and again, and the generator on many puzzles.
import type { Constraint } from '../../constraints/constraint';
import { setOf } from '../../grid/digits';
import { range, sameList } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import { MOST_CASES } from '../proof/deduction';
import { BUDGETS, type Work } from '../knowledge/work';
import { narrowed, refute, type Refutation, type Setting, type Sets } from './refutation';
import { candidatesOf } from './sites';
import { termsOf } from './sum-bounds';
import { witnessTo } from './witness';

/** What came of a search: a refutation, a way to keep the constraint, or neither. */
interface Attempt {
  refutation?: Refutation;
  witness?: Sets;
  work: number;
}

/** Looks for a refutation with at most `most` cases. */
export function attempt(setting: Setting, sets: Sets, most: number): Attempt {
  const search = { ...setting, work: 0 };
  const witness = witnessTo(search, sets);
  return { witness, refutation: witness ? undefined : refute(search, sets, most), work: search.work };
}

function glanceAt(constraint: Constraint): number {
  const { length } = constraint.cells;
  if (constraint.type === 'table') return length + 2 * constraint.rows.length;
  return length * (constraint.type === 'automaton' ? 50 : 3);
}

interface Remembered {
  setting: Setting;
  /** By what its cells have left. */
  known: Map<string, Omit<Attempt, 'refutation'> & { effort: number }>;
}

const remembered = new WeakMap<Constraint, Remembered>();
const MOST_REMEMBERED = 2000;

function rememberedOf({ sight, board }: Knowledge, constraint: Constraint): Remembered {
  const before = remembered.get(constraint);
  if (before && before.known.size > MOST_REMEMBERED) before.known.clear();
  if (before?.setting.sight === sight) return before;
  const { cells } = constraint;
  const places = range(cells.length);
  const peers = cells.map((cell) => places.filter((place) => sight.isPeer[cell][cells[place]]));
  const terms = constraint.type === 'sum' ? termsOf(sight, constraint, places) : [];
  const setting = {
    constraint,
    sight,
    peers,
    anything: setOf(board.digits),
    terms,
    glance: glanceAt(constraint),
  };
  // Which of its cells see each other is all that it takes from a puzzle.
  const isAlike = before?.setting.peers.every((own, place) => sameList(own, peers[place]));
  const now: Remembered = { setting, known: before && isAlike ? before.known : new Map() };
  remembered.set(constraint, now);
  return now;
}

export const settingOf = (k: Knowledge, constraint: Constraint): Setting =>
  rememberedOf(k, constraint).setting;

/** The questions whose work has been counted. What other positions left in the cache must not make a budget go further. */
const counted = new WeakMap<Work, Map<Constraint, Set<string>>>();

function countedFor(work: Work, constraint: Constraint): Set<string> {
  if (!counted.has(work)) counted.set(work, new Map());
  const all = counted.get(work)!;
  if (!all.has(constraint)) all.set(constraint, new Set());
  return all.get(constraint)!;
}

/** How many cases refute what is supposed. Infinity where no short refutation was found. */
export type EffortOf = (supposed: Sets) => number;

/** One look at the constraint, on the board as it stands. */
export function effortsOn(
  k: Knowledge,
  constraint: Constraint,
): { effortOf: EffortOf; isSpent: () => boolean } {
  const { setting, known } = rememberedOf(k, constraint);
  const paid = countedFor(k.work, constraint);
  const candidates = candidatesOf(k, constraint.cells);
  const witnesses: Sets[] = [];
  let spent = 0;
  const effortOf: EffortOf = (supposed) => {
    k.work.spent += 2 * candidates.length + witnesses.length;
    if (witnesses.some((witness) => witness.every((digit, place) => digit & supposed[place])))
      return Infinity;
    const sets = narrowed(candidates, supposed);
    const key = String.fromCharCode(...sets);
    if (!known.has(key)) {
      const { refutation, witness, work } = attempt(setting, sets, MOST_CASES.hard);
      known.set(key, { effort: refutation?.effort ?? Infinity, witness, work });
    }
    const { effort, witness, work } = known.get(key)!;
    if (!paid.has(key)) k.work.spent += work;
    paid.add(key);
    spent += work;
    if (witness) witnesses.push(witness);
    return effort;
  };
  return { effortOf, isSpent: () => spent > BUDGETS.look };
}
