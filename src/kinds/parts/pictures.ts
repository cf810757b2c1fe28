import { piecesOf, type Board, type Cell } from '../../grid/board';
import { middleOf, towards, type Glyph, type GlyphOf, type Point } from '../../grid/glyph';
import { clueText, stepInwards, type Clued } from './forms';
import type { Among } from './kind';

export const INK = '#000000';
export const NO_INK = '#00000000';
export const PAPER = '#ffffff';
export const GREY = '#cfcfcf';
export const DARK_GREY = '#a1a1a1';

/** The least size of text, which is 9 px on a phone even with clues all round the grid. */
export const SMALL_PRINT = 0.27;

type ShapeStyle = Partial<Omit<GlyphOf<'shape'>, 'type' | 'at'>>;

export const stroke = (
  board: Board,
  cells: readonly Cell[],
  colour: string,
  width = 0.22,
): GlyphOf<'line'> => ({
  type: 'line',
  points: cells.map((cell) => middleOf(board, cell)),
  colour,
  width,
});

export const square = (at: Point, side: number, style: ShapeStyle): Glyph => ({
  type: 'shape',
  at,
  width: side,
  height: side,
  ...style,
});

export const circle = (at: Point, diameter: number, style: ShapeStyle): Glyph =>
  square(at, diameter, { round: true, ...style });

export const hollow = (outline: string, outlineWidth = 0.05): ShapeStyle => ({
  fill: PAPER,
  outline,
  outlineWidth,
});

/** Text that stands over the grid's lines. None, if it is empty. */
export const writing = (at: Point, text: string, size: number, colour = INK): Glyph[] =>
  text ? [{ type: 'text', at, text, size, colour, over: true }] : [];

export const shade = (cells: readonly Cell[], colour: string): GlyphOf<'shade'> => ({
  type: 'shade',
  cells: [...cells],
  colour,
});

export const endsOf = (board: Board, cells: readonly Cell[]): Point[] =>
  [cells[0], cells[cells.length - 1]].map((cell) => middleOf(board, cell));

/** The middle of the square outside the grid that a clue for these cells stands in. */
export function outsideOf(board: Board, cells: readonly Cell[]): Point {
  const [down, right] = stepInwards(board, cells);
  const { x, y } = middleOf(board, cells[0]);
  return { x: x - right, y: y - down };
}

/** A number outside the grid, in a frame where its kind has one. */
export function outsideClue(rule: Clued, board: Board, frame?: (at: Point) => Glyph): Glyph[] {
  // Drawn in towards the grid, so that the margin takes less from it.
  const at = towards(outsideOf(board, rule.cells), middleOf(board, rule.cells[0]), frame ? 0.05 : 0.1);
  return [...(frame ? [frame(at)] : []), ...writing(at, clueText(rule), frame ? 0.42 : 0.5)];
}

/** A letter to tell several rules of one kind apart: none where there is only one. */
export const letterFor = ({ alike, index }: Among<unknown>): string =>
  alike.length > 1 ? String.fromCharCode(97 + (index % 26)) + (index < 26 ? '' : Math.floor(index / 26)) : '';

/** Small print in the bottom right corner of a cell, which cage labels leave free. */
export function tag(board: Board, cell: Cell, text: string): Glyph[] {
  const { x, y } = middleOf(board, cell);
  return writing({ x: x + 0.33, y: y + 0.31 }, text, SMALL_PRINT);
}

/** A `>` centred on `at`, whose tip points at `target`. */
export function chevron(at: Point, target: Point, size: number, colour: string): GlyphOf<'line'> {
  const tip = towards(at, target, size / 2);
  const back = towards(at, target, -size / 2);
  const across = { x: tip.y - back.y, y: back.x - tip.x };
  const arm = (side: number) => ({ x: back.x + side * across.x, y: back.y + side * across.y });
  return { type: 'line', points: [arm(1), tip, arm(-1)], colour, width: 0.04 };
}

const TINTS = ['#00000026', '#2e86de38', '#e67e2238', '#27ae6038', '#9b59b638', '#e74c3c38'];

/** Groups that belong together: shaded alike, and lettered where there are others. */
export const matchedGroups = (groups: readonly Cell[][], board: Board, among: Among<unknown>): Glyph[] =>
  groups.flatMap((cells) => [
    shade(cells, TINTS[among.index % TINTS.length]),
    ...piecesOf(board, cells).flatMap((piece) => tag(board, Math.max(...piece), letterFor(among))),
  ]);
