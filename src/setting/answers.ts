import type { Conflict } from '../checking/conflicts/conflict';
import type { CellDigit } from '../hints/proof/step';
import type { Cell } from '../grid/board';
import type { CageId } from '../puzzle/cages';
import type { DigitSet } from '../grid/digits';
import type { Rule } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';

/** How many solutions the setter's puzzle has. */
export type Verdict =
  /** `conflicts`: the cause, where it shows without search. */
  | { result: 'none'; conflicts: Conflict[] }
  /** Nothing is wrong but that a loop is unfinished. `rule` is its declaration's index; `text` says what it lacks. */
  | { result: 'draft'; rule: number; text: string }
  | { result: 'one'; solution: Solution }
  | { result: 'several'; solution: Solution; other: Solution; differing: Cell[] }
  /** The search gave up, perhaps after finding one solution. */
  | { result: 'unknown'; solution?: Solution };

/** Whether a solution's grid can be drawn in a second way. */
export type Ambiguity =
  | { result: 'none' | 'unknown' }
  /** In `other`, the `reshaped` cages cover other cells and the `reordered` ones point at other cages. */
  | { result: 'ambiguous'; other: Solution; reshaped: CageId[]; reordered: CageId[]; text: string };

/** One entry a cell. */
export interface PossibleDigits {
  /** Digits that some solution puts there. */
  possible: DigitSet[];
  /** Digits on which the search gave up. */
  undecided: DigitSet[];
}

export interface RedundantGivens {
  /** Any one of these follows from the rest of the puzzle; two together may not. */
  redundant: Cell[];
  undecided: Cell[];
}

export interface SuggestedGiven extends CellDigit {
  /** It leaves one solution. Otherwise it is the given found to leave the fewest. */
  unique: boolean;
}

export interface ProposalRequest {
  /** The pigeon declaration to add to, by index. Without it, a new loop is started. */
  rule?: number;
  /** A cell that the new cage must cover. */
  through?: Cell;
  /** Another seed gives other proposals. */
  seed?: number;
}

/** A place for the next pigeon cage, proved by a solution. */
export interface Proposal {
  /** Ascending. */
  cells: Cell[];
  /** With this cage the loop closes. Otherwise it closes once `closer` is added too. */
  closes: boolean;
  closer?: Cell[];
  /** The puzzle's rules with the cage added, and without the labels that it makes out of date. */
  rules: Rule[];
}
