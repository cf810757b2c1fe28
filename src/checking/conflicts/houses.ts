import type { Conflict } from './conflict';
import { cellName, houseName } from '../../grid/board';
import type { Sketch } from './sketch';

const conflict = (text: string, cells: Conflict['cells']): Conflict => ({
  rule: 'Sudoku',
  text,
  cells,
  cages: [],
});

export function houseConflicts({ problem: { board }, position: { digits } }: Sketch): Conflict[] {
  const strangers = digits.flatMap((digit, cell) =>
    digit && !board.digits.includes(digit)
      ? conflict(`The ${digit} in ${cellName(board, cell)} is not one of this puzzle's digits.`, [cell])
      : [],
  );
  const repeats = board.houses.flatMap((house) =>
    board.digits.flatMap((digit) => {
      const cells = house.filter((cell) => digits[cell] === digit);
      return cells.length > 1
        ? conflict(`The digit ${digit} repeats in ${houseName(board, house)}.`, cells)
        : [];
    }),
  );
  return [...strangers, ...repeats];
}
