// Strokes that may leave the grid. They are read on a grid that is one cell larger all round.
import { cellsOf, type Cell, type Size } from '../../../src/grid/board';
import { cellUnder, middleOf, type Point } from '../../../src/grid/glyph';
import { CELL } from '../../board/geometry';
import { cornerGrid, type Stroke } from '../../input/stroke';

/** A stroke as points, in cells from the grid's top left corner. */
export interface Trace {
  origin: Point;
  /** Of the cells that it entered, be they in the margin. */
  middles: Point[];
  corners: Point[];
}

export const withMargin = ({ rows, cols }: Size): Size => ({ rows: rows + 2, cols: cols + 2 });

const back = ({ x, y }: Point, by: number): Point => ({ x: x - by, y: y - by });

/** The middle of each square that lies outside the grid, or is a hole in it. */
export const marginPlaces = (board: Size): Point[] =>
  cellsOf(withMargin(board))
    .map((cell) => back(middleOf(withMargin(board), cell), 1))
    .filter((place) => cellUnder(board, place) === undefined);

/** For a stroke that was read with a margin, or without. */
export function traceOf(board: Size, { origin, cells, corners }: Stroke, hasMargin: boolean): Trace {
  const [size, by] = hasMargin ? [withMargin(board), 1] : [board, 0];
  return {
    origin: back({ x: origin.x / CELL, y: origin.y / CELL }, by),
    middles: cells.map((cell) => back(middleOf(size, cell), by)),
    corners: corners.map((corner) => back(middleOf(cornerGrid(size), corner), by + 0.5)),
  };
}

/** Enter is a stroke through the middles of the selected cells. */
export function traceThrough(board: Size, cells: readonly Cell[]): Trace {
  const middles = cells.map((cell) => middleOf(board, cell));
  return { origin: middles[0], middles, corners: [back(middles[0], 0.5)] };
}
