import { cellsOf, type Cell } from '../../src/grid/board';
import { drawingsOf } from '../../src/puzzle/pictures';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { showsOnPaper, type Figure } from './figures';
import { CELL, cornerOf, gridBounds, holds, overlap, type Box } from './geometry';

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

export function cluesByCell(
  puzzle: Puzzle,
  figures: readonly Figure[],
  fogged: readonly Cell[],
): CellClues[] {
  const marks = drawingsOf(puzzle).filter((glyph) => glyph.type === 'marks');
  const signs = figures
    .filter((figure) => showsOnPaper(figure) && (!('d' in figure) || !figure.placed))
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
