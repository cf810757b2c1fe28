import type { Point } from '../../src/grid/glyph';

/** How many numbers each command of SVG path data takes. */
const ARITY: Record<string, number> = { m: 2, l: 2, t: 2, h: 1, v: 1, s: 4, q: 4, c: 6, a: 7 };

/** Where each piece of a path ends. Curves may bulge past these points, so they bound it only roughly. */
export function pointsOnPath(data: string): Point[] {
  const points: Point[] = [];
  let start: Point = { x: 0, y: 0 };
  let at = start;
  for (const [, letter, rest] of data.matchAll(/([mzlhvcsqta])([^mzlhvcsqta]*)/gi)) {
    const command = letter.toLowerCase();
    const numbers = (rest.match(/[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi) ?? []).map(Number);
    if (command === 'z') at = start;
    for (let end = ARITY[command]; end <= numbers.length; end += ARITY[command]) {
      const from = command === letter ? at : { x: 0, y: 0 };
      const x = command === 'v' ? at.x : from.x + numbers[end - (command === 'h' ? 1 : 2)];
      const y = command === 'h' ? at.y : from.y + numbers[end - 1];
      at = { x, y };
      if (command === 'm' && end === 2) start = at;
      points.push(at);
    }
  }
  return points;
}
