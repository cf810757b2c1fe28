import type { Cell, Size } from '../../../src/grid/board';
import { towards } from '../../../src/grid/glyph';
import type { CageId } from '../../../src/puzzle/cages';
import type { ArrowEnd } from '../../../src/puzzle/facts';
import { range, total } from '../../../src/util/lists';
import type { DrawnCage } from './drawn-cages';
import { between, CELL, cellUnder, centreOf, distance, translate, xy, type Point } from '../geometry';

/** A quadratic curve. */
export interface Route {
  from: Point;
  bend: Point;
  to: Point;
}

export const pointOn = ({ from, bend, to }: Route, share: number): Point =>
  between(between(from, bend, share), between(bend, to, share), share);

export const routePath = ({ from, bend, to }: Route): string => `M${xy(from)}Q${xy(bend)} ${xy(to)}`;

/** Turns an arrowhead that points right, at the origin, into this route's. */
export const atTip = ({ bend, to }: Route): string =>
  `${translate(to)} rotate(${((Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI).toFixed(1)})`;

/** How far from a cell's centre an arrow starts and stops, so as to clear its digit. */
const CLEARANCE = 22;
/** As shares of the arrow's length. None is straight, so arrows never run along a line of digits. */
const BENDS = [0.14, -0.14, 0.24, -0.24, 0.36, -0.36];

export function curveBetween(a: Point, b: Point, share: number): Route {
  const middle = between(a, b, 0.5);
  const bend = { x: middle.x + (b.y - a.y) * share, y: middle.y - (b.x - a.x) * share };
  return { from: a, bend, to: b };
}

/** Small print would hide an arrow's end, so in a cell that has any the arrow stops at the edge, if it is long enough. */
function trimmed(size: Size, { from, bend, to }: Route, printed: readonly (Cell | undefined)[]): Route {
  const endAt = (middle: Point) => {
    const toEdge =
      (distance(middle, bend) * (CELL / 2 - 2)) /
      Math.max(Math.abs(bend.x - middle.x), Math.abs(bend.y - middle.y));
    const wanted = printed.includes(cellUnder(size, middle))
      ? Math.min(toEdge, distance(from, to) / 2 - 10)
      : 0;
    return towards(middle, bend, Math.max(CLEARANCE, wanted));
  };
  return { from: endAt(from), bend, to: endAt(to) };
}

function samplesOf(route: Route): Point[] {
  const count = Math.ceil(distance(route.from, route.to) / 12);
  return range(count + 1).map((n) => pointOn(route, n / count));
}

/** Where a sign on the arrow covers the least: on a cell's side, away from the small print at its top and bottom. */
export function signOn(route: Route): Point {
  const off = (length: number) => Math.abs((length % CELL) - CELL / 2);
  const cost = ({ x, y }: Point, share: number) =>
    Math.max(0, off(y) - 9) - off(x) + 10 * Math.abs(share - 0.5);
  const shares = range(25).map((n) => 0.2 + n * 0.025);
  return pointOn(route, shares.sort((a, b) => cost(pointOn(route, a), a) - cost(pointOn(route, b), b))[0]);
}

/** Arrows already laid are remembered by the squares of a fine mesh that they pass through. */
const meshKey = ({ x, y }: Point) => Math.round(x / 14) * 1000 + Math.round(y / 14);

function costOf(size: Size, route: Route, taken: ReadonlySet<number>): number {
  const costAt = (point: Point) => {
    const { x, y } = point;
    if (x < 4 || y < 4 || x > size.cols * CELL - 4 || y > size.rows * CELL - 4) return 20;
    const fromDigit = Math.hypot((x % CELL) - CELL / 2, (y % CELL) - CELL / 2);
    return 0.35 + Math.max(0, 1 - fromDigit / CLEARANCE) * 2 + (taken.has(meshKey(point)) ? 2 : 0);
  };
  const ends = [route.from, route.to].filter((end) => taken.has(meshKey(end))).length;
  const stubby = distance(route.from, route.to) < 40 ? 4 : 0;
  return total(samplesOf(route).map(costAt)) + 4 * ends + stubby;
}

/** The small print at the top and bottom of a cell would hide this point. */
const isUnderPrint = (size: Size, printed: readonly (Cell | undefined)[], point: Point) =>
  Math.abs((point.y % CELL) - CELL / 2) > 8 && printed.includes(cellUnder(size, point));

const PAIRS_TRIED = 4;

/** A curve for each arrow that is short, and keeps off the digits, the `printed` cells' small print and the arrows before it. */
export function routeArrows(
  size: Size,
  cages: readonly DrawnCage[],
  arrows: readonly { from: CageId; to: ArrowEnd }[],
  printed: readonly Cell[] = [],
): (Route | undefined)[] {
  const taken = new Set<number>();
  const centres = (cells: Cell[]) => cells.map((cell) => centreOf(size, cell));
  return arrows.map(({ from, to }) => {
    const targets = centres('cage' in to ? cages[to.cage].cells : [to.cell]);
    const [best] = centres(cages[from].cells)
      .flatMap((a) => targets.map((b) => ({ a, b, length: distance(a, b) })))
      .filter(({ length }) => length > 0)
      .sort((p, q) => p.length - q.length)
      .slice(0, PAIRS_TRIED)
      .flatMap(({ a, b }) => BENDS.map((share) => trimmed(size, curveBetween(a, b, share), printed)))
      .map((route) => ({
        route,
        cost:
          costOf(size, route, taken) +
          4 * samplesOf(route).filter((point) => isUnderPrint(size, printed, point)).length,
      }))
      .sort((p, q) => p.cost - q.cost);
    if (best) for (const point of samplesOf(best.route)) taken.add(meshKey(point));
    return best?.route;
  });
}
