import type { Glyph } from '../../../src/grid/glyph';
import { drawingsOf } from '../../../src/puzzle/pictures';
import { picturesApart } from '../../../src/puzzle/pictures-apart';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { svgPartsOf, showsOnPaper, type SvgPart, type SvgPath } from './svg-parts';
import { boundsOf, CELL, encloses, gridBounds, grown, overlap, within, type Box } from '../geometry';

/** All that a puzzle draws but its cages and givens. */
export interface Picture {
  /** Under the grid's lines, from the bottom up. */
  under: SvgPart[];
  over: SvgPart[];
  /** Of the grid and all that is drawn outside it. */
  bounds: Box;
  /** The grid, or the whole picture where white is used to rub out outside it. */
  paper: Box;
}

/** Shading lies lowest, then solid things from the widest to the thinnest, then rings, cages and text. */
function heightOf(glyph: Glyph): number {
  if (glyph.type === 'line' || (glyph.type === 'shape' && !glyph.outline)) return -glyph.width;
  return { shade: -Infinity, shape: 1, path: 1, marks: 3, cage: 2, text: 3 }[glyph.type];
}

/** The pictures of several rules, in the order in which none hides another. */
export const stacked = (glyphs: readonly Glyph[]): Glyph[] =>
  glyphs.toSorted((a, b) => heightOf(a) - heightOf(b) || 0);

const fillsACell = (part: SvgPart): boolean => {
  const { left, top, right, bottom } = part.box;
  const spansOne = (from: number, to: number) =>
    to - from > CELL / 2 && Math.floor(from / CELL) === Math.floor(to / CELL);
  return 'd' in part && !!part.fill && spansOne(left, right) && spansOne(top, bottom);
};

/** A bulb or circle that fills a cell would hide the player's colours and selection, so it sinks wherever it can. */
function layersOf(parts: readonly SvgPart[]): Pick<Picture, 'under' | 'over'> {
  const under: SvgPart[] = [];
  const over: SvgPart[] = [];
  for (const part of parts) {
    const sinks = !part.over || (fillsACell(part) && !over.some(({ box }) => overlap(box, part.box)));
    (sinks ? under : over).push(part);
  }
  return { under, over };
}

/** What is drawn farther than this from the grid is cut off, since it would shrink the grid too much. */
const WIDEST_MARGIN = 4 * CELL;

export function pictureOf(puzzle: Puzzle): Picture {
  const drawings = drawingsOf(puzzle);
  const parts = svgPartsOf(puzzle.board, [
    ...drawings.filter(({ type }) => type === 'shade'),
    ...stacked(picturesApart(puzzle).flat()),
    ...drawings.filter(({ type }) => type !== 'shade'),
  ]);
  const grid = gridBounds(puzzle.board);
  const limit = grown(grid, WIDEST_MARGIN);
  const seen = parts.filter((part) => showsOnPaper(part) && overlap(part.box, limit));
  const bounds = boundsOf([grid, ...seen.map(({ box }) => within(box, limit))]);
  const rubsOutside = parts.some((part) => !showsOnPaper(part) && !encloses(grown(grid, CELL / 4), part.box));
  return { ...layersOf(parts), bounds, paper: rubsOutside ? grown(bounds, 3) : grid };
}

const SMALLEST_IN_THUMBNAIL = 22;

/** For a small picture, in which a thin line would fade away. */
export const bolder = (part: SvgPart): SvgPart =>
  'd' in part && part.width && !part.placed ? { ...part, width: Math.max(3.5, part.width) } : { ...part };

const paintOf = (part: SvgPath) => JSON.stringify({ ...part, d: '', box: '' });

/** For a thumbnail: paths of one paint in a row become one, and small print goes unless it is in a shape. */
export function simplified(parts: readonly SvgPart[]): SvgPart[] {
  const few: SvgPart[] = [];
  for (const part of parts.map(bolder)) {
    const last = few.at(-1);
    if ('d' in part && !part.placed && last && 'd' in last && paintOf(last) === paintOf(part))
      last.d += part.d;
    else if ('d' in part || !part.halo || part.size >= SMALLEST_IN_THUMBNAIL) few.push(part);
  }
  return few;
}
