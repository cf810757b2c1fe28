// Cuts lines and areas down to some boxes.
import { adjacentPairs } from '../../../src/util/lists';
import { between, distance, type Box, type Point } from '.';

/** For each side of the box, how far within it a point lies. */
const sidesOf = ({ left, top, right, bottom }: Box): ((point: Point) => number)[] => [
  ({ x }) => x - left,
  ({ x }) => right - x,
  ({ y }) => y - top,
  ({ y }) => bottom - y,
];

/** The part of a closed outline that is in the box. What it enclosed there, it still does. */
export const areaWithin = (outline: readonly Point[], box: Box): readonly Point[] =>
  sidesOf(box).reduce(
    (ring, depth) =>
      ring.flatMap((to, n) => {
        const from = ring.at(n - 1)!;
        const [before, after] = [depth(from), depth(to)];
        const crossing = before > 0 === after > 0 ? [] : [between(from, to, before / (before - after))];
        return after > 0 ? [...crossing, to] : crossing;
      }),
    outline,
  );

/** The shares of the way at which a straight step enters the box and leaves it. */
function spanWithin(from: Point, to: Point, box: Box): [number, number][] {
  let [enters, leaves] = [0, 1];
  for (const depth of sidesOf(box)) {
    const [before, after] = [depth(from), depth(to)];
    if (before <= 0 && after <= 0) return [];
    if (before < 0) enters = Math.max(enters, before / (before - after));
    if (after < 0) leaves = Math.min(leaves, before / (before - after));
  }
  return enters < leaves ? [[enters, leaves]] : [];
}

const TOUCHING = 1e-6;

/** The unbroken stretches of a line that lie in any of the boxes. */
export function stretchesWithin(line: readonly Point[], boxes: readonly Box[]): Point[][] {
  const stretches: Point[][] = [];
  for (const [from, to] of adjacentPairs(line)) {
    const spans: [number, number][] = [];
    for (const span of boxes.flatMap((box) => spanWithin(from, to, box)).sort((a, b) => a[0] - b[0])) {
      const last = spans.at(-1);
      if (last && span[0] < last[1] + TOUCHING) last[1] = Math.max(last[1], span[1]);
      else spans.push(span);
    }
    for (const span of spans) {
      const [start, end] = span.map((share) => between(from, to, share));
      const last = stretches.at(-1);
      if (last && distance(last[last.length - 1], start) < TOUCHING) last.push(end);
      else stretches.push([start, end]);
    }
  }
  // A closed line goes on from its end to its start.
  const [first, last] = [stretches[0], stretches[stretches.length - 1]];
  if (first !== last && distance(last[last.length - 1], first[0]) < TOUCHING)
    last.push(...stretches.shift()!.slice(1));
  return stretches;
}
