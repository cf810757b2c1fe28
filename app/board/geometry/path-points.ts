import type { Point } from '../../../src/grid/glyph';
import { adjacentPairs, range } from '../../../src/util/lists';
import { between, turned } from '.';

/** How many numbers each command of SVG path data takes. */
const ARITY: Record<string, number> = { m: 2, l: 2, t: 2, h: 1, v: 1, s: 4, q: 4, c: 6, a: 7 };

const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi;

/** An arc's two flags may be written with nothing after them: "a1 1 0 011 1". */
const ARC = new RegExp(
  Array.from('nnnffnn', (part) => `(${part === 'f' ? '[01]' : NUMBER.source})`).join('[\\s,]*'),
  'gi',
);

const numbersOf = (command: string, text: string): number[] =>
  (command === 'a'
    ? [...text.matchAll(ARC)].flatMap((match) => match.slice(1))
    : (text.match(NUMBER) ?? [])
  ).map(Number);

/** A curve is followed in this many straight steps. */
const SHARES = range(12).map((n) => (n + 1) / 12);

const onCurve = (controls: Point[], share: number): Point =>
  controls.length > 1
    ? onCurve(
        adjacentPairs(controls).map(([a, b]) => between(a, b, share)),
        share,
      )
    : controls[0];

const ORIGIN = { x: 0, y: 0 };

/** Worked out where the ellipse is a circle of radius 1, which grows if it cannot span the two points. */
function arc(from: Point, to: Point, [across, down, angle, large, clockwise]: number[]): Point[] {
  const radii = { x: Math.abs(across), y: Math.abs(down) };
  const middle = between(from, to, 0.5);
  const level = turned(to, middle, -angle);
  const half = { x: (level.x - middle.x) / radii.x, y: (level.y - middle.y) / radii.y };
  const length = Math.hypot(half.x, half.y);
  if (!length || !Number.isFinite(length)) return [to];
  const aside = (Math.sqrt(Math.max(0, 1 - length ** 2)) / length) * (large === clockwise ? -1 : 1);
  const centre = { x: -half.y * aside, y: half.x * aside };
  const short = (360 / Math.PI) * Math.asin(Math.min(1, length));
  const sweep = (large ? 360 - short : short) * (clockwise ? 1 : -1);
  return SHARES.map((share) => {
    const { x, y } = turned({ x: -half.x, y: -half.y }, centre, sweep * share);
    return share < 1 ? turned({ x: middle.x + x * radii.x, y: middle.y + y * radii.y }, middle, angle) : to;
  });
}

/** Each stroke of the pen in SVG path data, as points joined by straight lines. A closed one ends where it starts. */
export function strokesOfPath(data: string): Point[][] {
  const strokes: Point[][] = [];
  let at: Point = ORIGIN;
  /** The last control point of the curve just drawn, and how many it had. A smooth curve mirrors it. */
  let last: { control: Point; order: number } | undefined;
  for (const [, letter, rest] of data.matchAll(/([mzlhvcsqta])([^mzlhvcsqta]*)/gi)) {
    const command = letter.toLowerCase();
    if (command === 'z') {
      at = strokes.at(-1)?.[0] ?? at;
      strokes.at(-1)?.push(at);
    }
    const numbers = numbersOf(command, rest);
    for (let end = ARITY[command]; end <= numbers.length; end += ARITY[command]) {
      const own = numbers.slice(end - ARITY[command], end);
      const from = command === letter ? at : ORIGIN;
      const pointAt = (n: number) => ({ x: from.x + own[n], y: from.y + own[n + 1] });
      const to =
        command === 'h'
          ? { ...at, x: from.x + own[0] }
          : command === 'v'
            ? { ...at, y: from.y + own[0] }
            : pointAt(own.length - 2);
      const mirrored = (order: number) => (last?.order === order ? between(last.control, at, 2) : at);
      const controls = {
        c: [pointAt(0), pointAt(2)],
        s: [mirrored(2), pointAt(0)],
        q: [pointAt(0)],
        t: [mirrored(1)],
      }[command];
      if (command === 'm' && end === 2) strokes.push([to]);
      else if (controls)
        strokes.at(-1)?.push(...SHARES.map((share) => onCurve([at, ...controls, to], share)));
      else strokes.at(-1)?.push(...(command === 'a' ? arc(at, to, own) : [to]));
      last = controls && { control: controls[controls.length - 1], order: controls.length };
      at = to;
    }
  }
  return strokes;
}
