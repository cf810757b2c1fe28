import type { Cell } from '../../grid/board';
import { cageKindOf } from '../../kinds/registry';
import type { CageId } from '../../puzzle/cages';
import type { NotedCage } from '../../puzzle/notes';

/** A rule that is broken by what is on the board, found without search. */
export interface Conflict {
  /** The rule as players call it: "Sudoku", "Killer cage", "Cage Shapes", "Pigeon Cage", "Your notes". */
  rule: string;
  /** "Row 3 has two 5s." */
  text: string;
  cells: Cell[];
  cages: CageId[];
}

export const YOUR_NOTES = 'Your notes';

/** A conflict that lights a cage. Unless told otherwise, it names the cage's own rule and lights all its cells. */
export const blame = ({ cage, inside }: NotedCage, text: string, details?: Partial<Conflict>): Conflict => ({
  // Only a note can be wrong about a cage that asks nothing.
  rule: cageKindOf(cage)?.name ?? YOUR_NOTES,
  text,
  cells: inside,
  cages: [cage.id],
  ...details,
});
