import { different, table, type Constraint } from '../../constraints/constraint';
import type { Board, Cell } from '../../grid/board';
import { digitsOf, type Digit, type DigitSet } from '../../grid/digits';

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

/** The low, middle and high digits. */
export function thirdsOf({ digits }: Board): Digit[][] {
  const outer = Math.round(digits.length / 3);
  return [
    digits.slice(0, outer),
    digits.slice(outer, digits.length - outer),
    digits.slice(digits.length - outer),
  ];
}
