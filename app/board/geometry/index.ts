import { colOf, rowOf, type Cell, type Size } from '../../../src/grid/board';
import { cellUnder as cellUnderGlyph, distance, type Point } from '../../../src/grid/glyph';

export { distance, type Point };

/** A cell's side in SVG units. The grid's top left corner is the origin. */
export const CELL = 64;

export const cornerOf = (size: Size, cell: Cell): Point => ({
  x: (colOf(size, cell) - 1) * CELL,
  y: (rowOf(size, cell) - 1) * CELL,
});

export function centreOf(size: Size, cell: Cell): Point {
  const { x, y } = cornerOf(size, cell);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

export const cellUnder = (size: Size, { x, y }: Point): Cell | undefined =>
  cellUnderGlyph(size, { x: x / CELL, y: y / CELL });

/** The point that lies `share` of the way from `a` to `b`. */
export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** A point as path data. */
export const xy = ({ x, y }: Point): string => `${+x.toFixed(1)} ${+y.toFixed(1)}`;

export const translate = (point: Point): string => `translate(${xy(point)})`;

/** From a glyph's units, which are cells. */
export const inUnits = ({ x, y }: Point): Point => ({ x: x * CELL, y: y * CELL });

/** Clockwise, in degrees. */
export function turned(point: Point, pivot: Point, angle: number): Point {
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((angle * Math.PI) / 180));
  const [x, y] = [point.x - pivot.x, point.y - pivot.y];
  return { x: pivot.x + x * cos - y * sin, y: pivot.y + x * sin + y * cos };
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Past anything that is drawn. */
export const EVERYWHERE: Box = { left: -1000, top: -1000, right: 2600, bottom: 2600 };

export const around = ({ x, y }: Point, width: number, height: number): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export const boundsOf = (boxes: readonly Box[]): Box =>
  boxes.reduce(
    (a, b) => ({
      left: Math.min(a.left, b.left),
      top: Math.min(a.top, b.top),
      right: Math.max(a.right, b.right),
      bottom: Math.max(a.bottom, b.bottom),
    }),
    { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity },
  );

export const gridBounds = ({ rows, cols }: Size): Box => ({
  left: 0,
  top: 0,
  right: cols * CELL,
  bottom: rows * CELL,
});

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const holds = (box: Box, point: Point): boolean => overlap(box, around(point, 0, 0));

export const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

export const within = (box: Box, limit: Box): Box => ({
  left: Math.max(box.left, limit.left),
  top: Math.max(box.top, limit.top),
  right: Math.min(box.right, limit.right),
  bottom: Math.min(box.bottom, limit.bottom),
});

export const encloses = (outer: Box, { left, top, right, bottom }: Box): boolean =>
  outer.left <= left && outer.top <= top && right <= outer.right && bottom <= outer.bottom;

/** As the attributes of a `rect`. */
export const rectOf = ({ left, top, right, bottom }: Box) => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});
