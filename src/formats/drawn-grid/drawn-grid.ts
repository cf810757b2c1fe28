import type { Cell, Size } from '../../grid/board';
import type { Digit } from '../../grid/digits';
import { cellUnder, type Glyph, type Point } from '../../grid/glyph';
import type { Clue } from '../../kinds/registry';
import type { Fog, Puzzle } from '../../puzzle/puzzle';
import { colourIn, INK, isUnseen, NO_INK, tidy } from '../common/ink';

/**
 * `killer`: its digits differ. `repeats`: they need not. `outline`: only a drawing. `mark`: only its text is
 * drawn, in the corner of its first cell.
 */
export type CageStyle = 'killer' | 'repeats' | 'outline' | 'mark';

export interface DrawnCage {
  style: CageStyle;
  cells: Cell[];
  text: string;
}

/** What f-puzzles and SudokuPad have in common: a grid with things drawn on it. */
export interface DrawnGrid extends Size {
  regions: Cell[][];
  givens: Digit[];
  cages: DrawnCage[];
  /** `title`, `author`, `rules`, `solution` and whatever else was written as `key: text`. */
  metadata: Map<string, string>;
}

/** A drawn grid that was read. */
export interface FoundGrid extends DrawnGrid {
  /** `glyphs` draw it, if it turns out to be no cage of ours. `distinct`: the file says that its digits differ. */
  cages: (DrawnCage & { glyphs: Glyph[]; distinct?: boolean })[];
  /** Text centred on some cells, of which those outside the grid are left out. Its glyphs are among the drawings. */
  texts: { cells: Cell[]; text: string; glyphs: Glyph[] }[];
  /** Rules that the format states outright. */
  clues: Clue[];
  drawings: Glyph[];
  colours: NonNullable<Puzzle['colours']>;
  fog?: Fog;
  format: string;
  unread: string[];
}

/** Both formats colour a cosmetic cage with the same two keys. */
export const coloursOf = (style: CageStyle) => ({ outlineC: style === 'mark' ? NO_INK : INK, fontC: INK });

export const isTransparent = (colour: unknown): boolean => !!colourIn(colour) && isUnseen(colourIn(colour));

/** A cosmetic cage, on the squares whose middles are given. Those outside the grid get a plain frame. */
export function cageGlyphs(
  size: Size,
  middles: Point[],
  label: string,
  outline: unknown,
  font: unknown,
): Glyph[] {
  const [colour, labelColour] = [colourIn(outline) ?? INK, colourIn(font) ?? INK];
  const cells = middles.flatMap((at) => cellUnder(size, at) ?? []);
  const outside = middles.filter((at) => cellUnder(size, at) === undefined);
  const frames = outside.map((at): Glyph => ({
    type: 'shape',
    at,
    width: 0.85,
    height: 0.85,
    outline: colour,
    outlineWidth: 0.02,
  }));
  if (cells.length)
    return [
      { type: 'cage', cells, label, colour, ...(labelColour !== colour && { labelColour }) },
      ...frames,
    ];
  const corner = outside
    .slice(0, label ? 1 : 0)
    .map(({ x, y }) => ({ x: tidy(x - 0.38), y: tidy(y - 0.28) }));
  return [
    ...frames,
    ...corner.map((at): Glyph => ({
      type: 'text',
      at,
      text: label,
      size: 0.24,
      colour: labelColour,
      anchor: 'start',
    })),
  ];
}

const MARKS_INK = '#1d6ae5';

/** A cell's list of pencil marks. */
export function marksGlyphs(cell: Cell, place: 'centre' | 'corner', marks: unknown): Glyph[] {
  const text = Array.isArray(marks)
    ? marks
        .filter((mark) => /^(string|number)$/.test(typeof mark))
        .slice(0, 10)
        .join('')
    : '';
  return text ? [{ type: 'marks', cells: [cell], place, text, colour: MARKS_INK }] : [];
}
