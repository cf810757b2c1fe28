import { cellsOf, type Cell } from '../../../src/grid/board';
import { drawingsOf } from '../../../src/puzzle/pictures';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import {
  CELL,
  cornerOf,
  gridBounds,
  holds,
  overlap,
  around,
  boundsOf,
  type Box,
  xy,
  type Point,
} from '../geometry';
import { strokesOfPath } from '../geometry/path-points';
import { showsOnPaper, type SvgPart } from '../picture/svg-parts';

/** What the puzzle itself has put in a cell. */
export interface CellClues {
  /** The setter's pencil marks. */
  corner: string;
  centre: string;
  /** Dots, signs and text that the cell's own writing should keep off, from its top left corner. */
  boxes: Box[];
}

const WHOLE_CELL = gridBounds({ rows: 1, cols: 1 });
/** More than any cell can show. */
const MOST_MARKS = 20;
const LARGEST_SIGN = 0.72 * CELL;

export function cluesByCell(puzzle: Puzzle, parts: readonly SvgPart[], fogged: readonly Cell[]): CellClues[] {
  const marks = drawingsOf(puzzle).filter((glyph) => glyph.type === 'marks');
  const signs = parts
    .filter((part) => showsOnPaper(part) && (!('d' in part) || !part.placed))
    .filter(
      ({ box, ...rest }) =>
        'lines' in rest || Math.max(box.right - box.left, box.bottom - box.top) < LARGEST_SIGN,
    );
  return cellsOf(puzzle.board).map((cell) => {
    if (fogged.includes(cell)) return { corner: '', centre: '', boxes: [] };
    const { x, y } = cornerOf(puzzle.board, cell);
    const textAt = (place: 'corner' | 'centre') =>
      marks.find((glyph) => glyph.place === place && glyph.cells.includes(cell))?.text.slice(0, MOST_MARKS) ??
      '';
    // What lies in the middle of a cell is meant to be written over.
    const boxes = signs
      .map(({ box }) => ({
        left: box.left - x,
        top: box.top - y,
        right: box.right - x,
        bottom: box.bottom - y,
      }))
      .filter((box) => overlap(box, WHOLE_CELL) && !holds(box, { x: CELL / 2, y: CELL / 2 }));
    return { corner: textAt('corner'), centre: textAt('centre'), boxes };
  });
}

/** The corners but for the one that cage labels use, and then the middles of the sides. */
const PLACES = [
  'm63 49v14h-14z',
  'm1 49v14h14z',
  'm63 15v-14h-14z',
  'm23 63l9-9 9 9z',
  'm63 23l-9 9 9 9z',
  'm1 23l9 9-9 9z',
  'm23 1l9 9 9-9z',
].map((d) => ({ d, box: boundsOf(strokesOfPath(d)[0].map((point) => around(point, 0, 0))) }));

/** The triangle that marks a conflict, at the first place in the cell at `corner` where it covers none of the `clues`. */
export function flagPath(clues: readonly Box[], corner: Point): string | undefined {
  const place = PLACES.find(({ box }) => !clues.some((clue) => overlap(clue, box)));
  return place && `M${xy(corner)}${place.d}`;
}
