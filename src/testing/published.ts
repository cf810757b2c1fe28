// Puzzles as other sites publish them, made up round one grid.
import { sudokuBoard } from '../grid/board';
import { range } from '../util/lists';

export const ANSWER = '342519867765238941819746235958123674631974528427865193276451389193687452584392716';

export const DIGITS = Array.from(ANSWER, Number);

/** Without these four givens the grid has two solutions: its 4s and 6s in r1c2, r1c8, r2c2 and r2c8 may trade places. */
export const OPEN_CELLS = [1, 7, 10, 16];

export const place = (cell: number): number[] => [Math.floor(cell / 9), cell % 9];

export const middle = (cell: number): number[] => place(cell).map((n) => n + 0.5);

export const drawnLine = (cells: number[], color: string) => ({
  wayPoints: cells.map(middle),
  color,
  thickness: 10,
});

/** SudokuPad's JSON, with every digit given but those in `blank`. */
export const sudokuPadText = (fields: object, blank = OPEN_CELLS): string =>
  JSON.stringify({
    cells: range(9).map((row) =>
      range(9).map((col) => (blank.includes(row * 9 + col) ? {} : { value: DIGITS[row * 9 + col] })),
    ),
    regions: sudokuBoard().regions.map((cells) => cells.map(place)),
    ...fields,
  });
