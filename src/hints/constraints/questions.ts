// How hard a constraint is to refute. The ladder asks that again and again, and the generator on many puzzles.
import type { Constraint } from '../../constraints/constraint';
import type { Board, Cell } from '../../grid/board';
import { ALL_DIGITS, setOf, type DigitSet } from '../../grid/digits';
import { range, sameList } from '../../util/lists';
import { remembered } from '../../util/remember';
import type { Knowledge } from '../knowledge/knowledge';
import { BUDGETS, type Work } from '../knowledge/work';
import { MOST_CASES } from '../proof/deduction';
import { END, joined } from '../prover/argument';
import { Prover } from '../prover/prover';
import { CONSTRAINT, narrowed, type ClueRefutation, type ClueSplit, type Sets, type Setting } from './ideas';
import { candidatesOf, type Site } from './sites';
import { termsOf } from './sum-bounds';
import { fullWitness, quickWitness } from './witness';

/** What came of a search: a refutation, a way to keep the constraint, or neither. */
interface Attempt {
  refutation?: ClueRefutation;
  witness?: Sets;
  work: number;
}

/** Looks for a refutation with at most `most` cases. Most questions have none, and a witness shows that soonest. */
export function attempt(setting: Setting, sets: Sets, most: number): Attempt {
  const prover = new Prover(CONSTRAINT, BUDGETS.clue);
  const witness = (setting.isUnnamed ? fullWitness : quickWitness)(setting, prover, sets);
  if (typeof witness !== 'string') return { witness, work: prover.work };
  const c = { setting, sets };
  if (!setting.isUnnamed) return { refutation: prover.refute(c, most), work: prover.work };
  const end: ClueSplit = { idea: 'broken', places: range(sets.length), ...END };
  return { refutation: witness === 'none' ? joined(c, end, []) : undefined, work: prover.work };
}

const hasUnnamedWays = ({ constraint, ground }: Site): boolean =>
  constraint.type === 'table'
    ? constraint.rows.some(({ isSpelt }) => isSpelt)
    : constraint.type === 'test' || (constraint.type === 'automaton' && ground.rule === 'declared');

function glanceAt(constraint: Constraint): number {
  const { length } = constraint.cells;
  if (constraint.type === 'table') return length + 2 * constraint.rows.length;
  if (constraint.type === 'test') return length * 200;
  return length * (constraint.type === 'automaton' ? 50 : 3);
}

export const settingOf = remembered((board: Board) =>
  remembered((site: Site): Setting => {
    const { constraint, sight } = site;
    const { cells } = constraint;
    const places = range(cells.length);
    return {
      constraint,
      sight,
      peers: cells.map((cell) => places.filter((place) => sight.isPeer[cell][cells[place]])),
      anything: setOf(board.digits),
      terms: constraint.type === 'sum' ? termsOf(sight, constraint, places) : [],
      glance: glanceAt(constraint),
      isUnnamed: hasUnnamedWays(site),
    };
  }),
);

/** By what its cells have left. */
type Answers = Map<string, Omit<Attempt, 'refutation'> & { cases: number }>;

const latestAnswers = remembered<Constraint, { peers: Setting['peers']; answers: Answers }>(() => ({
  peers: [],
  answers: new Map(),
}));
const MOST_REMEMBERED = 2000;

/** Which of its cells see each other is all that a constraint takes from a puzzle, so its answers serve many. */
function answersIn({ constraint, peers }: Setting): Answers {
  const latest = latestAnswers(constraint);
  const isAlike = latest.peers === peers || latest.peers.every((own, place) => sameList(own, peers[place]));
  if (!isAlike || latest.answers.size > MOST_REMEMBERED) latest.answers = new Map();
  latest.peers = peers;
  return latest.answers;
}

/**
 * The questions whose work has been counted, and the witnesses to them, latest last. What other positions left in the
 * cache must not make a budget go further.
 */
const paidFor = remembered<Work, (constraint: Constraint) => { paid: Set<string>; found: Sets[] }>(() =>
  remembered(() => ({ paid: new Set(), found: [] })),
);
const MOST_WITNESSES = 100;

export const having = ({ cells }: Constraint, cell: Cell, digits: DigitSet): Sets =>
  cells.map((own) => (own === cell ? digits : ALL_DIGITS));

/** How many cases refute what is supposed, from the candidates or from other `facts`. Infinity where no few do. */
export type CasesAgainst = (supposed: Sets, facts?: Sets) => number;

/** One look at the constraint, on the board as it stands. */
export function lookAt(k: Knowledge, site: Site): { casesAgainst: CasesAgainst; isSpent: () => boolean } {
  const setting = settingOf(k.board)(site);
  const known = answersIn(setting);
  const { paid, found } = paidFor(k.work)(site.constraint);
  const candidates = candidatesOf(k, site.constraint.cells);
  found.splice(0, found.length - MOST_WITNESSES);
  const witnesses = found.filter((witness) => witness.every((digit, place) => digit & candidates[place]));
  k.work.spent += found.length;
  let spent = 0;
  const casesAgainst: CasesAgainst = (supposed, facts = candidates) => {
    k.work.spent += 2 * candidates.length + witnesses.length;
    if (witnesses.some((witness) => witness.every((digit, place) => digit & supposed[place] & facts[place])))
      return Infinity;
    const sets = narrowed(facts, supposed);
    const key = String.fromCodePoint(...sets);
    if (!known.has(key)) {
      const { refutation, witness, work } = attempt(setting, sets, MOST_CASES.hard);
      known.set(key, { cases: refutation?.cases ?? Infinity, witness, work });
    }
    const { cases, witness, work } = known.get(key)!;
    if (!paid.has(key)) k.work.spent += work;
    paid.add(key);
    spent += work;
    if (witness) for (const list of [witnesses, found]) list.push(witness);
    return cases;
  };
  return { casesAgainst, isSpent: () => spent > BUDGETS.look };
}
