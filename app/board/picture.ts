import type { Glyph } from '../../src/grid/glyph';
import { cluePictures } from '../../src/puzzle/clues';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { figuresOf, type Figure, type PathFigure } from './figures';
import { boundsOf, gridBounds, type Box } from './geometry';

/** All that a puzzle draws but its cages and givens. */
export interface Picture {
  /** Under the grid's lines, from the bottom up. */
  under: Figure[];
  over: Figure[];
  /** Of the grid and all that is drawn outside it. */
  bounds: Box;
}

/** Shading lies lowest, then solid things from the widest to the thinnest, then rings, cages and text. */
function heightOf(glyph: Glyph): number {
  if (glyph.type === 'line' || (glyph.type === 'shape' && !glyph.outline)) return -glyph.width;
  return { shade: -Infinity, shape: 1, cage: 2, text: 3 }[glyph.type];
}

/** The pictures of several rules, in the order in which none hides another. */
export const stacked = (glyphs: readonly Glyph[]): Glyph[] =>
  glyphs.toSorted((a, b) => heightOf(a) - heightOf(b) || 0);

export function pictureOf(puzzle: Pick<Puzzle, 'board' | 'rules'>): Picture {
  const figures = figuresOf(puzzle.board, stacked(cluePictures(puzzle).flat()));
  return {
    under: figures.filter(({ over }) => !over),
    over: figures.filter(({ over }) => over),
    bounds: boundsOf([gridBounds(puzzle.board), ...figures.map(({ box }) => box)]),
  };
}

const SMALLEST_IN_THUMBNAIL = 22;

/** For a small picture, in which a thin line would fade away. */
export const bolder = (figure: Figure): Figure =>
  'd' in figure && figure.width ? { ...figure, width: Math.max(3.5, figure.width) } : { ...figure };

const paintOf = ({ fill, stroke, width }: PathFigure) => JSON.stringify([fill, stroke, width]);

/** For a thumbnail: paths of one paint in a row become one, and small print goes. */
export function simplified(figures: readonly Figure[]): Figure[] {
  const few: Figure[] = [];
  for (const figure of figures.map(bolder)) {
    const last = few.at(-1);
    if ('d' in figure && last && 'd' in last && paintOf(last) === paintOf(figure)) last.d += figure.d;
    else if ('d' in figure || figure.size >= SMALLEST_IN_THUMBNAIL) few.push(figure);
  }
  return few;
}
