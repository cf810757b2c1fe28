import type { Cell } from '../../grid/board';
import type { CageId } from '../../puzzle/cages';
import type { Digit } from '../../grid/digits';
import type { Move } from '../../puzzle/position';
import type { Level } from '../../puzzle/puzzle';

export interface CellDigit {
  cell: Cell;
  digit: Digit;
}

/** What to light on the board. */
export interface Focus {
  cells: Cell[];
  cages: CageId[];
}

/** One deduction, as plain data. A hint reveals `look`, then `name` and `idea`, then `text`, then `move`. */
export interface Step {
  /** The same for the same deduction, so that it can be skipped. */
  key: string;
  /** A stable id, such as `only-successor`. */
  technique: string;
  /** The technique as players call it: "Only possible successor". */
  name: string;
  level: Level;
  /** "Look at cage B." Gives nothing away. */
  look: string;
  /** What `look` speaks of. */
  where: Focus;
  /** The technique in general terms. */
  idea: string;
  /** The reasoning on this board, which a player can verify. */
  text: string;
  /** What the reasoning rests on. */
  because: Focus;
  move: Move;
  place: CellDigit[];
  eliminate: CellDigit[];
  /** A what-if: the supposition, each consequence, and last the contradiction. None of it is kept. */
  trail?: TrailStep[];
}

export interface TrailStep {
  text: string;
  because: Focus;
  move: Move;
}
