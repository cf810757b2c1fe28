import type { Conflict } from '../checking/conflicts/conflict';
import type { CellDigit, Step } from '../hints/proof/step';
import type { Cell } from '../grid/board';
import type { CageId } from '../puzzle/cages';
import type { DigitSet } from '../grid/digits';
import type { Draft, Plan } from '../draft/draft';
import type { HumanLevel, Level } from '../puzzle/puzzle';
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

/** A draft's clues after some are added or taken away. */
export type ClueChange = Pick<Draft, 'givens' | 'rules' | 'plan'>;

export interface NeedlessClue extends ClashPart {
  isGiven?: true;
  /** The draft without it. */
  change: ClueChange;
}

export interface NeedlessClues {
  /** Any one of these follows from the rest of the puzzle; two together may not. */
  needless: NeedlessClue[];
  undecided: NeedlessClue[];
}

/** Givens, or a kind of rule that the draft has. Its id holds only for that draft's rules. */
export interface ClueSort {
  id: string;
  name: string;
}

export interface ClueRequest {
  level: HumanLevel;
  /** By id. Without it, any that the draft has. */
  sorts?: string[];
  /** Another seed gives other clues, from another solution where there are several. */
  seed?: number;
}

/** The hints' path, in brief. */
export interface PathSummary {
  level: Level;
  steps: number;
  /** The names of the techniques that set its level. */
  hardest: string[];
  /** Otherwise fog, or a second drawing, stops it. */
  finished: boolean;
}

export interface Suggestion extends ClashPart {
  change: ClueChange;
  /** The cells whose digits the level's steps find only with it. */
  gained: Cell[];
  solutions: Count;
  /** Where the level's steps then find every digit. */
  path?: PathSummary;
}

export interface Suggestions {
  /** How many digits the level's steps leave unfound as the draft stands. */
  stuck: number;
  clues: Suggestion[];
}

export interface Finishing {
  change: ClueChange;
  /** How many of each sort. */
  added: { name: string; count: number }[];
  path: PathSummary;
}

/** How a setter wants a puzzle to open. */
export interface BreakInWish {
  level: HumanLevel;
  /** Without one, any named idea will do. */
  technique?: string;
  /** The cell whose digit is to come first. */
  cell?: Cell;
  seed?: number;
}

/** The step that opens a puzzle, and the first digit that follows. */
export interface Opening extends Pick<Step, 'technique' | 'name' | 'text' | 'because'> {
  digit?: CellDigit;
}

export interface WayIn extends Opening {
  level: Level;
  /** The hints' path when they may not use that technique, and the step that tells most of how. */
  without: { level: Level; instead?: Pick<Step, 'name' | 'text'> };
}

export interface BreakInDesign {
  change: ClueChange;
  opening: Opening;
  added: { cages: number; labels: number; givens: number };
  /** Where it has only the clues that the opening needs: the layout that it came from. Otherwise it has one solution. */
  layout?: number;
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
