import type { Cell, Size } from '../../src/grid/board';
import { range } from '../../src/util/lists';
import { between, CELL, cellUnder, centreOf, distance, type Point } from '../board/geometry';

/** A click, tap or drag, so far. */
export interface Stroke {
  /** In the order entered. A cell may come again. */
  cells: Cell[];
  /** The grid's corners that it has passed, as the cells of `cornerGrid`. */
  corners: Cell[];
  /** Where it began, in board units. */
  origin: Point;
  /** The cell now under the pointer, however near its edge. */
  over?: Cell;
  /** Ctrl or Shift was held. */
  extend: boolean;
  /** It is a double tap or a long press. */
  similar: boolean;
  phase: 'moving' | 'done' | 'cancelled';
}

const REACH = 0.45 * CELL;

/** The cells after a drag has gone on from one point to another. Corners are missed, so diagonals stay clean. */
export function cellsAfterDrag(size: Size, cells: readonly Cell[], from: Point, to: Point): Cell[] {
  const entered = [...cells];
  const steps = Math.ceil(distance(from, to) / (CELL / 8));
  for (const step of range(steps)) {
    const point = between(from, to, (step + 1) / steps);
    const cell = cellUnder(size, point);
    if (cell !== undefined && cell !== entered.at(-1) && distance(point, centreOf(size, cell)) <= REACH)
      entered.push(cell);
  }
  return entered;
}

/** A grid that has a cell centred on each corner of this one. */
export const cornerGrid = ({ rows, cols }: Size): Size => ({ rows: rows + 1, cols: cols + 1 });

const onCornerGrid = ({ x, y }: Point): Point => ({ x: x + CELL / 2, y: y + CELL / 2 });

export const nearestCorner = (size: Size, point: Point): Cell =>
  cellUnder(cornerGrid(size), onCornerGrid(point))!;

export const cornersAfterDrag = (size: Size, corners: readonly Cell[], from: Point, to: Point): Cell[] =>
  cellsAfterDrag(cornerGrid(size), corners, onCornerGrid(from), onCornerGrid(to));

/** Where in its cell a tap fell: from -0.5 to 0.5 each way, with the middle at 0. */
export type Lean = Point;

export function leanOf(size: Size, cell: Cell, { x, y }: Point): Lean {
  const middle = centreOf(size, cell);
  return { x: (x - middle.x) / CELL, y: (y - middle.y) / CELL };
}

/** The step across the edge that a tap means, if it leans by at least `least`. */
export function stepOfLean({ x, y }: Lean, least: number): [down: number, right: number] | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < least) return undefined;
  return Math.abs(x) > Math.abs(y) ? [0, Math.sign(x)] : [Math.sign(y), 0];
}
