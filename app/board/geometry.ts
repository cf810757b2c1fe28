import { cellAt, colOf, rowOf, type Cell, type Size } from '../../src/grid/board';

/** A cell's side in SVG units. The grid's top left corner is the origin. */
export const CELL = 64;

export interface Point {
  x: number;
  y: number;
}

export const cornerOf = (size: Size, cell: Cell): Point => ({
  x: (colOf(size, cell) - 1) * CELL,
  y: (rowOf(size, cell) - 1) * CELL,
});

export function centreOf(size: Size, cell: Cell): Point {
  const { x, y } = cornerOf(size, cell);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

export const cellUnder = (size: Size, { x, y }: Point): Cell | undefined =>
  cellAt(size, Math.floor(y / CELL) + 1, Math.floor(x / CELL) + 1);

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The point that lies `share` of the way from `a` to `b`. */
export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const towards = (a: Point, b: Point, length: number): Point => between(a, b, length / distance(a, b));

/** A point as path data. */
export const xy = ({ x, y }: Point): string => `${+x.toFixed(1)} ${+y.toFixed(1)}`;

export const translate = (point: Point): string => `translate(${xy(point)})`;

const RIM = 3;
const COORDINATES = 22;

/** The drawing's bounds: the grid, its rim, and the row and column numbers if they are shown. */
export function frameOf({ rows, cols }: Size, coordinates: boolean) {
  const margin = coordinates ? COORDINATES : RIM;
  const width = cols * CELL + margin + RIM;
  const height = rows * CELL + margin + RIM;
  return { width, height, viewBox: `${-margin} ${-margin} ${width} ${height}` };
}
