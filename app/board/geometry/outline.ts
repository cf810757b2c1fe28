import { stepFrom, type Cell, type Size } from '../../../src/grid/board';
import { range } from '../../../src/util/lists';
import { between, CELL, centreOf, cornerOf, distance, xy, type Point } from '.';

/** A straight piece of an outline. */
export type Run = [from: Point, to: Point];

const SIDES = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/**
 * The border of any set of cells, drawn `inset` inside it, as the longest straight runs there are.
 * `isOpen` leaves out the side that faces a given cell.
 */
export function outlineOf(
  size: Size,
  cells: readonly Cell[],
  inset: number,
  isOpen: (inside: Cell, outside: Cell) => boolean = () => false,
): Run[] {
  const held = new Set<Cell | undefined>(cells);
  const reach = CELL / 2 - inset;
  return SIDES.flatMap((out) => {
    const along = { x: Math.abs(out.y), y: Math.abs(out.x) };
    const runs: Run[] = [];
    for (const cell of cells.toSorted((a, b) => a - b)) {
      const outside = stepFrom(size, cell, out.y, out.x);
      if (held.has(outside) || (outside !== undefined && isOpen(cell, outside))) continue;
      const centre = centreOf(size, cell);
      const end = (way: 1 | -1): Point => {
        const x = along.x * way;
        const y = along.y * way;
        const goesOn = held.has(stepFrom(size, cell, y, x));
        const turnsOut = goesOn && held.has(stepFrom(size, cell, y + out.y, x + out.x));
        const length = turnsOut ? CELL / 2 + inset : goesOn ? CELL / 2 : reach;
        return { x: centre.x + out.x * reach + x * length, y: centre.y + out.y * reach + y * length };
      };
      const before = runs.find(([, to]) => distance(to, end(-1)) === 0);
      if (before) before[1] = end(1);
      else runs.push([end(-1), end(1)]);
    }
    return runs;
  });
}

export const solidPath = (runs: readonly Run[]): string =>
  runs.map(([from, to]) => `M${xy(from)}L${xy(to)}`).join('');

const DASH_PERIOD = 9;

/** Dashes fitted to each run, so that every corner is a dash and none is cut short. */
export const dashedPath = (runs: readonly Run[]): string =>
  solidPath(
    runs.flatMap(([from, to]) => {
      const periods = Math.max(1, Math.round(distance(from, to) / DASH_PERIOD));
      const at = (n: number) => between(from, to, Math.min(1, Math.max(0, n / periods)));
      return range(periods + 1).map((n): Run => [at(n - 0.22), at(n + 0.22)]);
    }),
  );

/** The area inside the outline of the same cells and inset. */
export function areaPath(size: Size, cells: readonly Cell[], inset = 0): string {
  const held = new Set<Cell | undefined>(cells);
  const side = CELL - 2 * inset;
  return cells
    .map((cell) => {
      const { x, y } = cornerOf(size, cell);
      const has = (right: number, down: number) => held.has(stepFrom(size, cell, down, right));
      const box = (width: number, height: number) =>
        `M${x + inset} ${y + inset}h${width}v${height}h${-width}z`;
      if (has(1, 0) && has(0, 1) && has(1, 1)) return box(CELL, CELL);
      return box(has(1, 0) ? CELL : side, side) + (has(0, 1) ? box(side, CELL) : '');
    })
    .join('');
}

/** Parallel diagonal strokes over each cell. */
export function hatchPath(size: Size, cells: readonly Cell[], slope: 'rising' | 'falling'): string {
  const strokes = 5;
  return cells
    .flatMap((cell) => {
      const corner = cornerOf(size, cell);
      const at = (x: number, y: number) =>
        xy({ x: corner.x + (slope === 'rising' ? x : CELL - x), y: corner.y + y });
      return range(2 * strokes - 1).map((n) => {
        const sum = ((n + 1) * CELL) / strokes;
        const far = Math.min(sum, CELL);
        return `M${at(sum - far, far)}L${at(far, sum - far)}`;
      });
    })
    .join('');
}
