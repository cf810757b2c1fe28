import { cellsOf, rowOf, sudokuBoard, type Cell } from '../../puzzle/board';

/** The region that f-puzzles gives each cell unless told otherwise: its box, or its row if there are no boxes. */
export function defaultRegions(side: number): number[] {
  const board = sudokuBoard(side);
  const regionOf = (cell: Cell) =>
    board.regions.length ? board.regions.findIndex((box) => box.includes(cell)) : rowOf(board, cell) - 1;
  return cellsOf(board).map(regionOf);
}
