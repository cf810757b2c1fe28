import type { Conflict } from '../checking/conflicts/conflict';
import type { CellDigit } from '../hints/proof/step';
import type { Cell } from '../grid/board';
import type { CageId } from '../puzzle/cages';
import type { DigitSet } from '../grid/digits';
import type { Draft, Plan } from '../draft/draft';
import type { Level } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';

/** How many solutions the setter's puzzle has. `plan` is that of `solution`, for the questions that follow. */
export type Verdict =
  /** `conflicts`: the cause, where it shows without search. */
  | { result: 'none'; conflicts: Conflict[] }
  /** Nothing is wrong but that a loop is unfinished. `rule` is its declaration's index; `text` says what it lacks. */
  | { result: 'draft'; rule: number; text: string }
  /** The regions are half drawn. */
  | { result: 'uneven'; text: string }
  | { result: 'one'; solution: Solution; plan?: Plan }
  | { result: 'several'; solution: Solution; plan?: Plan; other: Solution; differing: Cell[] }
  /** The search gave up, perhaps after finding one solution. */
  | { result: 'unknown'; solution?: Solution; plan?: Plan };

export interface Count {
  count: number;
  /** Otherwise there are at least that many. */
  exact: boolean;
}

/** A given, a cage, a label, a pin or another rule. */
export interface ClashPart {
  /** As a phrase: "the 5 in r1c1". */
  text: string;
  cells: Cell[];
}

/** Clues that together leave no solution. */
export interface Clash {
  clues: ClashPart[];
  /** It is proved that none of them can be left out. */
  minimal: boolean;
}

/** New rules for a draft, with the plan of a solution that keeps them. */
export type Rewrite = Pick<Draft, 'rules' | 'plan'>;

export interface LoopTotals {
  /** Ascending, each with the loop so labelled. */
  possible: (Rewrite & { total: number })[];
  /** Totals on which the search gave up. */
  undecided: number[];
}

export interface Easing {
  givens: CellDigit[];
  /** The puzzle's, once they are added. */
  level: Level;
}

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
  /** Any one of these, with its partners, follows from the rest of the puzzle; two together may not. */
  redundant: Cell[];
  undecided: Cell[];
}

export interface Suggestion {
  /** One given and its partners. */
  givens: CellDigit[];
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

/** A place for the next pigeon cage, proved by a solution. Its rules lack the labels that it makes out of date. */
export interface Proposal extends Rewrite {
  /** The cage's cells, then those of its copies under the draft's symmetry. */
  cages: Cell[][];
  /** What must be added as well before the loop closes. */
  closers: Cell[][];
}
