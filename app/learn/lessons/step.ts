import type { Cell } from '../../../src/grid/board';
import type { CageId } from '../../../src/puzzle/cages';
import type { Fact } from '../../../src/puzzle/facts';
import type { Change, Position } from '../../../src/puzzle/position';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import type { Focus, Reason } from '../../../src/worker/api';

/** What the player must put on the board. */
export interface Goal {
  /** All of one sort, so that one tool makes them. */
  wanted: Change[];
  /** One of them is enough. */
  any?: boolean;
  /** Other answers that are taken. */
  isAlsoRight?: (change: Change) => boolean;
  /** The cage that an arrow starts from, where finding it is no part of the task. */
  from?: CageId;
  /** Selected from the start. */
  selection?: Cell[];
}

interface Told {
  title: string;
  puzzle: Puzzle;
  text: string;
  task: string;
  /** Why the answer is right. */
  praise: string;
}

/** A position with one deduction to make. */
export interface Exercise extends Told {
  position: Position;
  goal: Goal;
  /** The id of the hints' technique that makes the deduction. */
  technique?: string;
  lit?: Focus;
  /** Lit once it is answered: the picture of the answer. */
  answerLit?: Focus;
  /** The ledger is shown, where there is room. */
  ledger?: boolean;
  /** What is wrong with the likely tries, by `tryName`. The worker answers the rest. */
  objections?: Partial<Record<string, string>>;
  /** Said after a wrong try that has no objection of its own. */
  nudge: string;
  /** Added once the goal is met. */
  reward?: Fact[];
  /** The proof behind the praise. */
  why?: Reason[];
}

/** An exercise, or a whole puzzle to finish. Stored progress holds its id, under its lesson or the one that it was `first` in. */
export type Step = { id: string; first?: string } & (Exercise | Told);

export const isExercise = (step: Step): step is Step & Exercise => 'goal' in step;
