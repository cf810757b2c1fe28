import type { Conflict } from '../../core/conflict';
import { houseName } from '../../puzzle/board';
import type { Position } from '../../puzzle/position';
import type { Puzzle } from '../../puzzle/puzzle';

export function houseConflicts({ board }: Puzzle, { digits }: Position): Conflict[] {
  return board.houses.flatMap((house) =>
    board.digits.flatMap((digit) => {
      const cells = house.filter((cell) => digits[cell] === digit);
      if (cells.length < 2) return [];
      return {
        rule: 'Sudoku',
        text: `The digit ${digit} repeats in ${houseName(board, house)}.`,
        cells,
        cages: [],
      };
    }),
  );
}
