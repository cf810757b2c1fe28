import { cellsOf, sudokuBoard, type Board, type Cell } from '../../../src/puzzle/board';
import type { Digit } from '../../../src/puzzle/digits';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import type { CellDigit } from '../../../src/worker/api';

export const NO_DETAILS = { title: '', setter: '', prose: '', source: '' };

/** The same details over an empty grid. */
export const emptied = (details: typeof NO_DETAILS, board: Board): Puzzle => ({
  ...details,
  board,
  givens: cellsOf(board).map(() => 0),
  rules: [],
});

export const blankPuzzle = (): Puzzle => emptied(NO_DETAILS, sudokuBoard());

/** The digit 0 takes a given away. */
export const withGivens = (puzzle: Puzzle, changes: readonly CellDigit[]): Puzzle => ({
  ...puzzle,
  givens: puzzle.givens.map((old, cell) => changes.find((change) => change.cell === cell)?.digit ?? old),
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
