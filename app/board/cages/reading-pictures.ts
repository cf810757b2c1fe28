// Where the parts of a reading go on the board: a tag with the sender's digits, a line, and the sum that it delivers.
import { cellsOf, type Cell, type Size } from '../../../src/grid/board';
import { towards } from '../../../src/grid/glyph';
import type { Digit } from '../../../src/grid/digits';
import type { PartReading, Role } from '../../../src/puzzle/facts';
import { roleDigits } from '../../../src/puzzle/readings';
import { ascending, range, sameList, total, unique } from '../../../src/util/lists';
import { rangesOf } from '../../../src/util/words';
import {
  around,
  between,
  CELL,
  centreOf,
  distance,
  encloses,
  gridBounds,
  grown,
  holds,
  within,
  type Box,
  type Point,
} from '../geometry';
import { emsOf } from '../geometry/typeface';
import { cageHolding, type DrawnCage } from './drawn-cages';
import { curveBetween, pointOn, type Route } from './routes';

export const TAG = { height: 26, text: 18, padding: 6 };

export const RING = 24;

/** More alternatives than this from one sender are shown by their targets alone. */
const MOST_TAGS = 3;

export interface Piece {
  kind: 'sender' | 'address' | 'sum';
  text: string;
  width: number;
}

export interface Tag {
  box: Box;
  pieces: Piece[];
}

export interface ReadingPicture {
  /** The sender's digits that are on the board already. */
  roles: { cell: Cell; role: Role }[];
  sent?: Tag;
  route?: Route;
  target?: Cell;
  delivered?: Tag;
  refuted: boolean;
}

/** What a tag should keep off, and how much that matters. */
interface Obstacle {
  box: Box;
  weight: number;
}

/** Readings that differ only in their sums. */
interface Message {
  from?: DrawnCage;
  to?: DrawnCage;
  target?: Cell;
  sums: number[];
  refuted: boolean;
}

function messagesOf(cages: readonly DrawnCage[], readings: readonly PartReading[]): Message[] {
  const messages: Message[] = [];
  for (const { target, sum, refuted = false, ...ends } of readings) {
    const [from, named] = [ends.from, ends.to].map((id) => (id === undefined ? undefined : cages[id]));
    const rivals = cages.filter(({ kind, rule }) => kind === 'pigeon' && rule === (from?.rule ?? rule));
    const to = named ?? (target === undefined ? undefined : cageHolding(rivals, target));
    const sums = sum === undefined ? [] : [sum];
    const same = messages.find(
      (own) => own.from === from && own.to === to && own.target === target && own.refuted === refuted,
    );
    if (same) same.sums = ascending([...same.sums, ...sums]);
    else messages.push({ from, to, target, sums, refuted });
  }
  return messages;
}

const piece = (kind: Piece['kind'], text: string): Piece => ({
  kind,
  text,
  width: emsOf(text) * TAG.text + 2 * TAG.padding,
});

const areaOf = ({ left, top, right, bottom }: Box) => Math.max(0, right - left) * Math.max(0, bottom - top);

const nearestIn = ({ left, top, right, bottom }: Box, { x, y }: Point): Point => ({
  x: Math.min(right, Math.max(left, x)),
  y: Math.min(bottom, Math.max(top, y)),
});

const gapTo = (box: Box, point: Point) => distance(nearestIn(box, point), point);

const nearestOf = (points: Point[], to: Point) =>
  points.toSorted((a, b) => distance(a, to) - distance(b, to))[0];

const middleOf = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

/** The weight of a tag, as an obstacle. */
const A_TAG = 60;

const STEP = CELL / 4;

/** Puts a tag where it covers least and `costAt` is low, and keeps later ones off it. */
function place(size: Size, obstacles: Obstacle[], pieces: Piece[], costAt: (box: Box) => number): Tag {
  const width = total(pieces.map((own) => own.width));
  const grid = gridBounds(size);
  let best = { box: around(middleOf(grid), width, TAG.height), cost: Infinity };
  for (const row of range(grid.bottom / STEP))
    for (const col of range(grid.right / STEP)) {
      const box = around({ x: col * STEP, y: row * STEP }, width, TAG.height);
      const far = encloses(grid, box) ? costAt(box) : Infinity;
      if (far >= best.cost) continue;
      const cost = far + total(obstacles.map((own) => own.weight * areaOf(within(own.box, box)))) / CELL;
      if (cost < best.cost) best = { box, cost };
    }
  obstacles.push({ box: grown(best.box, 5), weight: A_TAG });
  return { box: best.box, pieces };
}

/** The gentle curve between two points that runs over least. */
function routeBetween(size: Size, obstacles: Obstacle[], start: Point, end: Point, clearance: number): Route {
  const samples = (route: Route) => range(19).map((n) => pointOn(route, (n + 1) / 20));
  const costAt = (point: Point) =>
    holds(gridBounds(size), point)
      ? total(obstacles.map(({ box, weight }) => (holds(box, point) ? weight : 0)))
      : 100;
  const [{ route }] = [0.1, -0.1, 0.22, -0.22]
    .map((share) => curveBetween(start, end, share))
    .map((own) => ({
      route: { ...own, to: towards(end, own.bend, clearance) },
      cost: total(samples(own).map(costAt)),
    }))
    .sort((a, b) => a.cost - b.cost);
  obstacles.push(...samples(route).map((point) => ({ box: around(point, 14, 14), weight: 3 })));
  obstacles.push({ box: around(route.to, 26, 26), weight: 30 });
  return route;
}

function rolesShown(size: Size, digits: readonly Digit[], { from, target, sums }: Message) {
  const digitOf = roleDigits(size, { target: target ?? 0, sum: sums[0] ?? 0 });
  const known: Role[] = [
    ...(target === undefined ? [] : (['row', 'column'] as const)),
    ...(sums.length === 1 ? (['tens', 'ones'] as const) : []),
  ];
  // A reading that is being refuted may need one digit twice.
  const cellOf = (role: Role) => from?.cells.find((cell) => digits[cell] === digitOf[role]);
  return known.flatMap((role, n) => {
    const cell = cellOf(role);
    return cell === undefined || known.slice(0, n).map(cellOf).includes(cell) ? [] : { cell, role };
  });
}

/** What the cells show, for the tags to keep off. */
export interface CellContents {
  digits: readonly Digit[];
  marked: readonly boolean[];
  headed: readonly boolean[];
  footed: readonly boolean[];
}

function obstaclesOn(
  size: Size,
  { digits, marked, headed, footed }: CellContents,
  targets: Cell[],
): Obstacle[] {
  return cellsOf(size).flatMap((cell) => {
    const { x, y } = centreOf(size, cell);
    const parts: [shown: boolean, box: Box, weight: number][] = [
      [!!digits[cell], around({ x, y }, 28, 36), 14],
      [marked[cell], around({ x, y }, 52, 22), 5],
      [headed[cell], around({ x, y: y - 22 }, 58, 16), 8],
      [footed[cell], around({ x, y: y + 18 }, 58, 24), 7],
      [targets.includes(cell), around({ x, y }, 2 * RING, 2 * RING), 20],
    ];
    return parts.flatMap(([shown, box, weight]) => (shown ? { box, weight } : []));
  });
}

export function pictureReadings(
  size: Size,
  cages: readonly DrawnCage[],
  contents: CellContents,
  readings: readonly PartReading[],
): ReadingPicture[] {
  const messages = messagesOf(cages, readings);
  const obstacles = obstaclesOn(size, contents, unique(messages.flatMap(({ target }) => target ?? [])));
  const centres = (cells: readonly Cell[] = []) => cells.map((cell) => centreOf(size, cell));
  const beside = (points: Point[], box: Box) => Math.min(...points.map((point) => gapTo(box, point)));

  return messages.map((message, n) => {
    const { from, to, target, sums, refuted } = message;
    const siblings = messages.filter((other) => other.from === from).length;
    const starts = centres(from?.cells);
    const ends = centres(target === undefined ? to?.cells : [target]);
    const roles = siblings === 1 && !refuted ? rolesShown(size, contents.digits, message) : [];
    obstacles.push(
      ...centres(roles.map(({ cell }) => cell)).map((at) => ({ box: around(at, 54, 54), weight: 12 })),
    );
    const spelt = rangesOf(sums, 3).join('/');
    const { row, column } = roleDigits(size, { target: target ?? 0, sum: 0 });
    const said = [
      ...(target === undefined ? [] : [piece('address', `r${row}c${column}`)]),
      ...(spelt ? [piece('sum', spelt)] : []),
    ];
    // Far enough from its target for the line to be seen, and otherwise on the way there.
    const reach = (box: Box) => (ends.length ? beside(ends, box) : 0);
    const tags = obstacles.filter(({ weight }) => weight === A_TAG);
    // Its line must not seem to come from another tag.
    function isBlocked(box: Box): boolean {
      if (!ends.length) return false;
      const start = nearestIn(box, ends[0]);
      const steps = Math.ceil(distance(start, ends[0]) / STEP);
      return tags.some((tag) =>
        range(steps).some((step) => holds(tag.box, between(start, ends[0], step / steps))),
      );
    }
    const costAt = (box: Box) =>
      (isBlocked(box) ? 3 * CELL : 0) +
      // With no sender to stand by, tags line up beside their targets.
      (starts.length ? 0 : Math.abs(middleOf(box).y - ends[0].y)) +
      (starts.length ? 2 * Math.max(CELL / 3, beside(starts, box)) : 0) +
      (starts.length ? 0.2 : 0.6) * reach(box) +
      (ends.length ? 4 * Math.max(0, CELL + 8 - reach(box)) : 0);
    const isTagged = said.length > 0 && siblings <= MOST_TAGS && starts.length + ends.length > 0;
    const sent = isTagged
      ? place(size, obstacles, [piece('sender', from?.name ?? '?'), ...said], costAt)
      : undefined;

    const origin = sent ? middleOf(sent.box) : starts.at(0);
    const end = origin && ends.length ? nearestOf(ends, origin) : ends.at(0);
    const start =
      end &&
      (sent
        ? nearestIn(grown(sent.box, -6), end)
        : starts.length
          ? towards(nearestOf(starts, end), end, RING)
          : undefined);
    const route = start && end && routeBetween(size, obstacles, start, end, RING + 2);

    const isOneSum = !!to && messages.every((other) => other.to !== to || sameList(other.sums, sums));
    const isRepeat = messages
      .slice(0, n)
      .some(
        (other) =>
          !other.refuted &&
          other.to === to &&
          (other.target === target || isOneSum) &&
          sameList(other.sums, sums),
      );
    const label = piece('sum', `${to ? `${to.name} ` : ''}= ${spelt}`);
    const delivered =
      end && spelt && !isRepeat && !refuted
        ? place(size, obstacles, [label], (box) => 3 * gapTo(box, end))
        : undefined;
    return { roles, sent, route, target, delivered, refuted };
  });
}
