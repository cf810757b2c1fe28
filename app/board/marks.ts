import { digitsOf, type DigitSet } from '../../src/grid/digits';
import type { Caption } from './captions';
import { CELL, type Point } from './geometry';

/** Pencil marks, centred on a point of their cell. */
export interface Mark extends Point {
  layer: 'corner' | 'centre';
  text: string;
  size: number;
}

/** A digit's height and width, and the distance between lines, in ems. */
export const GLYPH = { height: 0.74, width: 0.61, line: 0.88 };

const MIDDLE = CELL / 2 + 1;
const GAP = 1.5;
/** Centre marks stay on one line for as long as they can be this large there. */
const LEGIBLE = 13;

/** Columns and rows of corner marks, in the order that they fill. */
const PLACES = [0, 2, 6, 8, 1, 7, 3, 5, 4].map((n) => ({ col: n % 3, row: Math.floor(n / 3) }));

/** A stretch of the cell's height. */
interface Band {
  top: number;
  bottom: number;
}

function cornerMarks(digits: DigitSet, { top, bottom }: Band, size: number, nudged: boolean): Mark[] {
  const half = (size * GLYPH.height) / 2;
  const rows = [top + half, (top + bottom) / 2, bottom - half];
  return digitsOf(digits).map((digit, n) => {
    const { col, row } = PLACES[n];
    const x = (nudged && row === 0 ? [23, 37, 51] : [13, 32, 51])[col];
    return { layer: 'corner', text: `${digit}`, size, x, y: rows[row] };
  });
}

function centreMarks(digits: DigitSet, { top, bottom }: Band, width: number): Mark[] {
  const text = digitsOf(digits).join('');
  if (!text) return [];
  const split = Math.ceil(text.length / 2);
  const [one, two] = [[text], [text.slice(0, split), text.slice(split)]].map((lines) => {
    const ems = GLYPH.height + (lines.length - 1) * GLYPH.line;
    const largest = lines.length > 1 ? 16 : 18;
    return {
      lines,
      ems,
      size: Math.min(largest, width / GLYPH.width / lines[0].length, (bottom - top) / ems),
    };
  });
  const { lines, ems, size } = one.size < LEGIBLE && two.size > one.size ? two : one;
  const half = (size * ems) / 2;
  const y = Math.min(Math.max(MIDDLE, top + half), bottom - half);
  return lines.map((line, n) => ({
    layer: 'centre',
    text: line,
    size,
    x: CELL / 2,
    y: y + (n - (lines.length - 1) / 2) * size * GLYPH.line,
  }));
}

/** Lays out a cell's marks in the room that its small print and badges leave. */
export function marksOf(corner: DigitSet, centre: DigitSet, caption: Caption): Mark[] {
  const { name, label, count, footer, badged } = caption;
  // A short name only pushes one mark along; anything longer needs the whole top line.
  const headed = !!(label || count);
  const band = { top: headed ? 17 : 9.5, bottom: footer ? 49.5 : 56 };
  const size = centre && (headed || footer) ? 12 : 15;
  const corners = cornerMarks(corner, band, size, !!name && !headed);
  const line = size * GLYPH.height + GAP;
  const between = {
    top: band.top + (corners.length > 0 ? line : 0),
    bottom: band.bottom - (corners.length > 2 ? line : 0),
  };
  return [...corners, ...centreMarks(centre, between, badged ? 30 : 49)];
}
