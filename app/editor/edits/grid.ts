import { sudokuBoard, type Cell } from '../../../src/grid/board';
import type { Digit } from '../../../src/grid/digits';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { withGivens } from '../../../src/puzzle/givens';

export const NO_DETAILS = { title: '', setter: '', prose: '', source: '' };

export const blankPuzzle = (side = 9): Puzzle => ({
  ...NO_DETAILS,
  board: sudokuBoard(side),
  givens: Array<Digit>(side * side).fill(0),
  rules: [],
});

/** Gives the digit in every cell, or takes it out of all of them if all have it. */
export function toggleGiven(puzzle: Puzzle, cells: readonly Cell[], digit: Digit): Puzzle {
  if (digit && !puzzle.board.digits.includes(digit)) return puzzle;
  const all = cells.every((cell) => puzzle.givens[cell] === digit);
  return withGivens(
    puzzle,
    cells.map((cell) => ({ cell, digit: all ? 0 : digit })),
  );
}
