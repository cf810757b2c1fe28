// The constraints of a puzzle's clues, as places for deductions to look.
import type { Constraint } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { setOf, type DigitSet } from '../../grid/digits';
import { clueName, constraintsOf } from '../../puzzle/clues';
import type { Problem } from '../../puzzle/problem';
import { sightOf } from '../../puzzle/sight';
import { range, total } from '../../util/lists';
import { remembered } from '../../util/remember';
import type { Knowledge } from '../knowledge/knowledge';
import { perCells } from '../knowledge/scopes';
import { digitsLeft } from '../proof/candidates';
import type { Finder, Finding, Wanted, Wording } from '../proof/deduction';
import { about } from '../proof/lines';
import type { Ground, ProofLine } from '../proof/step';
import type { Peers } from './sum-bounds';

/** A constraint, with how a proof speaks of it. It may be a clue's, a cage's, or one that a step has worked out. */
export interface Site<C extends Constraint = Constraint> {
  constraint: C;
  sight: Peers;
  ground: Ground;
  /** "the thermometer at r1c1". */
  name: () => string;
  /** "the thermometer at r1c1 says that r1c2 is greater than r1c1". */
  text: () => string;
  /** Of a plain total, what it leaves for the cells that are not settled: "r1c2 and r1c3 must make 9". */
  rest?: (sets: readonly DigitSet[]) => string;
}

/** With the index of its rule. */
type RuleSite<C extends Constraint = Constraint> = Site<C> & { rule: number };

const sitesOn = remembered((problem: Problem): readonly RuleSite[] =>
  constraintsOf(problem).map(({ constraint, clue, rule }) => {
    const { cells } = constraint;
    const name = () => clueName(problem, clue, cells);
    const text = () => `${name()} says that ${constraint.reason()}`;
    return {
      constraint,
      rule,
      sight: sightOf(problem),
      ground: { rule: 'declared', index: rule, cells },
      name,
      text,
    };
  }),
);

/** One for each of `k.constraints`. */
export const clueSites = ({ problem }: Knowledge): readonly Site[] => sitesOn(problem);

type OfType<T extends Constraint['type']> = RuleSite<Extract<Constraint, { type: T }>>;

export function sitesOfType<T extends Constraint['type']>(...types: T[]): (k: Knowledge) => OfType<T>[] {
  const isOfType = (site: RuleSite): site is OfType<T> => types.some((type) => type === site.constraint.type);
  const listOf = remembered((problem: Problem) => sitesOn(problem).filter(isOfType));
  return ({ problem }) => listOf(problem);
}

/**
 * Looks at each constraint of these types that still has an empty cell. What `at` finds may depend on no other cell,
 * but for losing candidates.
 */
export function eachConstraint<T extends Constraint['type']>(
  types: readonly T[],
  at: (k: Knowledge, site: OfType<T>, wanted: Wanted) => Finding | undefined,
): Finder {
  const sitesOf = sitesOfType(...types);
  return {
    sites: (k) => k.constraints.length && sitesOf(k).length,
    scope: perCells((k, index) => sitesOf(k)[index].constraint.cells),
    at(k, index, wanted) {
      const site = sitesOf(k)[index];
      k.work.spent += site.constraint.cells.length;
      const finding = site.constraint.cells.some((cell) => !k.digits[cell]) ? at(k, site, wanted) : undefined;
      return finding?.conclusions.length ? finding : undefined;
    },
  };
}

/** As many as a mask has bits for. */
const MOST_PLACES = 31;

export const isSeveral = (mask: number): boolean => (mask & (mask - 1)) !== 0;

/** The cells outside a list that see some of it, each with a mask of the places that it sees; and those that see several. */
export const seersOf = remembered(({ isPeer }: Peers) =>
  remembered((cells: readonly Cell[]) => {
    const all = range(cells.length > MOST_PLACES ? 0 : isPeer.length)
      .map((seer) => ({
        seer,
        seen: total(cells.map((cell, place) => (isPeer[seer][cell] ? 1 << place : 0))),
      }))
      .filter(({ seer, seen }) => seen && !cells.includes(seer));
    return { all, several: all.filter(({ seen }) => isSeveral(seen)) };
  }),
);

export const candidatesOf = (k: Knowledge, cells: readonly Cell[]): DigitSet[] =>
  cells.map((cell) => k.candidates[cell]);

/** What the board leaves for those of the cells that it narrows at all. */
export const cited = (k: Knowledge, cells: readonly Cell[]): ProofLine[] =>
  cells.filter((cell) => k.candidates[cell] !== setOf(k.board.digits)).map((cell) => digitsLeft(k, cell));

export const aboutClue = (site: Site, text: string, why: ProofLine[]): Wording =>
  about(site.name(), { cells: [...site.constraint.cells] }, text, why);
