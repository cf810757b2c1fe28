import type { Cell } from '../../grid/board';
import type { CageId } from '../../puzzle/cages';

/** A rule that is broken by what is on the board, found without search. */
export interface Conflict {
  /** The rule as players call it: "Sudoku", "Killer cage", "Cage Shapes", "Pigeon Cage", "Your notes". */
  rule: string;
  /** "Row 3 has two 5s." */
  text: string;
  cells: Cell[];
  cages: CageId[];
}
