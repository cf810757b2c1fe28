import { different, table, type Constraint } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { digitsOf, type DigitSet } from '../../grid/digits';

/** The cells hold each digit of one of these sets. */
export const oneOfSets = (
  cells: readonly Cell[],
  sets: readonly DigitSet[],
  reason: () => string,
): Constraint[] => [
  different(cells, () => 'its digits differ'),
  table(
    cells,
    sets.map((set) => ({ sets: cells.map(() => set), name: () => `it holds ${digitsOf(set).join('')}` })),
    reason,
  ),
];
