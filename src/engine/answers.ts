import type { Completability } from '../checking/results';
import type { Proof, Step } from '../hints/proof/step';
import type { Cell } from '../grid/board';
import type { Digit, DigitSet } from '../grid/digits';
import type { CageId } from '../puzzle/cages';
import type { Role } from '../puzzle/facts';
import type { Explanation as Steps } from '../hints/explain';
import type { Effort } from '../puzzle/catalogue';
import type { Move, Position } from '../puzzle/position';
import type { Basis, LoopLabel } from '../puzzle/puzzle';
import type { SpeltReading } from '../puzzle/readings';
import type { Solution } from '../puzzle/solution';
import type { Chain } from '../checking/conflicts/chains';

export type SolutionCount = 'none' | 'one' | 'several' | 'unknown';

export interface Solved {
  /** With `answer`, the solution is the setter's, and the count is only that of the rules that were read. */
  basis: Basis;
  /** `unknown` when the search gave up; it may still have found a solution. */
  count: SolutionCount;
  solution?: Solution;
  /** Turns the position into the solution, with its cages and arrows. Without one, it writes a partial answer. */
  move?: Move;
}

export type Hint =
  /** If it `isUnchecked`, it follows from the board, but the board may hold a mistake or have no solution. */
  | { result: 'step'; step: Step; isUnchecked?: true }
  | { result: 'finished' }
  /** Everything left differs between solutions. */
  | { result: 'undetermined' }
  /** The rules that were read settle nothing more, so here is one digit of the setter's answer. */
  | { result: 'from-answer'; cell: Cell; digit: Digit; move: Move }
  /** Every step on offer has been skipped. */
  | { result: 'all-skipped' }
  | Exclude<Completability, { result: 'completable' }>;

export interface Explanation extends Steps {
  effort?: Effort;
}

/** `unread`: the puzzle may have a rule that the solver does not know, and no answer is stored. */
export type CertainAnswer =
  { result: 'certain'; digits: Digit[] } | { result: 'none' | 'several' | 'unknown' | 'unread' };

export interface KeyStep {
  /** The names of the steps since the key step before. */
  passed: string[];
  step: Step;
  after: Position;
}

export interface Walkthrough {
  keys: KeyStep[];
  /** The names of the steps after the last key step. */
  passed: string[];
  /** The steps fill the grid. */
  finished: boolean;
  /** The answer, with its cages and loops. */
  solved: Position;
}

/** An entry in the cage helper. Struck-out ones stay listed, so that they can be restored. */
export interface Option<T> {
  value: T;
  struck: boolean;
}

/** Why a cage cannot hold a set of digits; or that, as far as this one cage shows, it can. */
export type SetVerdict = { result: 'possible' } | ({ result: 'ruled-out' } & Proof);

export interface CageOptions {
  sets: Option<DigitSet>[];
  /** The sets that its sum or the loop, and the digits in it, allow and the board does not, for `whyNotSet` to explain. */
  ruledOut: DigitSet[];
  /** Empty unless it is a pigeon cage. A reading belongs to the set that equals its `digits`. */
  readings: Option<SpeltReading>[];
  /** The first few, where `shapeCount` is large. */
  shapes: Option<Cell[]>[];
  shapeCount: number;
}

export type { Chain };

/** What may stand in one box of the ledger. */
export interface LedgerBox {
  values: readonly number[];
  /** The player noted it here. Otherwise it is copied or added up from elsewhere. */
  typed: boolean;
}

export interface LedgerRow extends Record<Role | 'sets' | 'sum', LedgerBox> {
  cage: CageId;
  /** The digits that are placed in it or noted for it. */
  held: DigitSet;
  next?: CageId;
}

/** What the settled boxes of a column add up to, and how many are not settled. */
export interface Tally {
  sum: number;
  blanks: number;
}

export interface Balance {
  /** Empty when one unlabelled loop runs through every cage. */
  loops: LoopLabel[];
  /** Those that are known to lie on these loops, out of `count`. */
  cages: CageId[];
  count: number;
  sums: Tally;
  /** Rows and columns. By the rule of nine they add up to nine times the tens. */
  addresses: Tally;
  tens: Tally;
}

export interface Ledger {
  /** The declaration's index in `puzzle.rules`. */
  rule: number;
  rows: LedgerRow[];
  /** Every cage is on one chain, perhaps alone. */
  chains: Chain[];
  /** The last is that of all the cages. */
  balances: Balance[];
}
