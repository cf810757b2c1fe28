import { range, uniqueBy } from '../util/lists';
import {
  cellsKey,
  cellsOf,
  isClassic,
  isHole,
  rowsAndColumns,
  sudokuBoard,
  type Board,
  type Cell,
  type Size,
} from './board';

// Boards that are several sudoku grids on one canvas.

/** Where a grid's first cell lies: so many rows down and columns right. */
export type Offset = readonly [down: number, right: number];

/** The cells of a square grid, as cells of the canvas. */
export const placedOn = (canvas: Size, side: number, [down, right]: Offset, cells: readonly Cell[]): Cell[] =>
  cells.map((cell) => (down + Math.floor(cell / side)) * canvas.cols + right + (cell % side));

/** Ordinary grids of one size. A cell that none of them covers is a hole. */
export function overlappingBoard(side: number, offsets: readonly Offset[]): Board {
  const grid = sudokuBoard(side);
  const [rows, cols] = [0, 1].map((way) => side + Math.max(...offsets.map((offset) => offset[way])));
  const size = { rows, cols };
  const placed = (sets: Cell[][]) =>
    uniqueBy(
      offsets.flatMap((offset) => sets.map((cells) => placedOn(size, side, offset, cells))),
      cellsKey,
    );
  const houses = placed(grid.houses);
  const covered = new Set(houses.flat());
  const holes = cellsOf(size).filter((cell) => !covered.has(cell));
  const regions = placed(grid.regions).sort(([a], [b]) => a - b);
  return { ...size, digits: grid.digits, regions, houses, ...(holes.length > 0 && { holes }) };
}

export const samuraiBoard = (): Board =>
  overlappingBoard(9, [
    [0, 0],
    [0, 12],
    [6, 6],
    [12, 0],
    [12, 12],
  ]);

/** The rows and then the columns, as far as they are part of the grid. */
export const linesOf = (size: Size): Cell[][] =>
  rowsAndColumns(size).map((line) => line.filter((cell) => !isHole(size, cell)));

/** The square grids within a larger board whose every row and column is a house. */
export function gridsOn(board: Board): { first: Cell; lines: Cell[][] }[] {
  const side = board.digits.length;
  if (isClassic(board) || Math.max(board.rows, board.cols) <= side) return [];
  const houses = new Set(board.houses.map(cellsKey));
  const square = rowsAndColumns({ rows: side, cols: side });
  return range(board.rows - side + 1).flatMap((down) =>
    range(board.cols - side + 1).flatMap((right) => {
      const lines = square.map((cells) => placedOn(board, side, [down, right], cells));
      return lines.every((line) => houses.has(cellsKey(line))) ? { first: lines[0][0], lines } : [];
    }),
  );
}
