import type { Conflict } from '../core/conflict';
import type { Step } from '../core/step';
import type { Cell } from '../puzzle/board';
import type { CageId } from '../puzzle/cages';
import type { DigitSet } from '../puzzle/digits';
import type { Move } from '../puzzle/position';
import type { Level, LoopLabel } from '../puzzle/puzzle';
import type { SpeltReading } from '../puzzle/readings';
import type { Solution } from '../puzzle/solution';
import type { Disagreement } from '../puzzle/truth';
import type { Chain } from '../rules/pigeon/chains';

export type SolutionCount = 'none' | 'one' | 'several' | 'unknown';

export interface Solved {
  /** `unknown` when the search gave up; it may still have found a solution. */
  count: SolutionCount;
  solution?: Solution;
  /** Turns the position into the solution, with its cages and arrows. */
  move?: Move;
}

/** The first stage of a check, which never looks ahead on an unfinished grid. */
export type Check =
  | { result: 'broken'; conflicts: Conflict[] }
  | { result: 'unbroken' }
  /** `wrongNotes`: the digits are right, but no drawing of them bears out these notes. */
  | { result: 'solved'; solution: Solution; wrongNotes?: Mistake }
  | { result: 'unknown' };

export interface Mistake extends Disagreement {
  /** "r3c4 is not 5." */
  text: string;
  cages: CageId[];
}

/** The later stages: whether the position can be completed and, if not, where it went wrong. */
export type Outlook =
  | { result: 'completable' }
  /** `keep`: how many moves to keep, to stand just before the one that lost the way. */
  | { result: 'mistake'; mistake: Mistake; keep: number }
  /** The puzzle itself has no solution. */
  | { result: 'unsolvable' }
  | { result: 'unknown' };

export type Hint =
  | { result: 'step'; step: Step }
  | { result: 'finished' }
  /** Everything left differs between solutions. */
  | { result: 'undetermined' }
  /** Every step on offer has been skipped. */
  | { result: 'all-skipped' }
  | Exclude<Outlook, { result: 'completable' }>;

export interface Explanation {
  steps: Step[];
  /** That of the hardest step. */
  level: Level;
  end: 'finished' | 'undetermined' | 'unsolvable' | 'unknown';
}

/** An entry in the cage helper. Struck-out ones stay listed, so that they can be restored. */
export interface Option<T> {
  value: T;
  struck: boolean;
}

export interface CageOptions {
  sets: Option<DigitSet>[];
  /** Empty unless it is a pigeon cage. */
  readings: Option<SpeltReading>[];
  /** The first few, where `shapeCount` is large. */
  shapes: Option<Cell[]>[];
  shapeCount: number;
}

export type { Chain };

export interface LoopSummary {
  /** The declaration's index in `puzzle.rules`. */
  rule: number;
  /** Empty when one unlabelled loop runs through every cage. */
  loops: LoopLabel[];
  /** Every cage is on one chain, perhaps alone. */
  chains: Chain[];
}
