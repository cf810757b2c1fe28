import * as v from 'valibot';
import { cellNames, type Board, type Cell } from '../grid/board';
import { ascending, total, unique } from '../util/lists';
import { namedCells } from './parts/cell-names';
import { equalTotals } from './parts/equal-totals';
import { isClosed, line } from './parts/forms';
import * as fpuzzles from './parts/fpuzzles';
import { clueKind } from './parts/kind';
import * as openRules from './parts/open-rules';
import { stroke } from './parts/pictures';

/** The line, cut wherever it crosses into another box. */
function segmentsOf(cells: readonly Cell[], board: Board): Cell[][] {
  const boxOf = (cell: Cell) => board.regions.findIndex((region) => region.includes(cell));
  const segments: Cell[][] = [];
  for (const cell of isClosed(cells) ? cells.slice(0, -1) : cells) {
    const last = segments.at(-1);
    if (last && boxOf(last[0]) === boxOf(cell)) last.push(cell);
    else segments.push([cell]);
  }
  const last = segments[segments.length - 1];
  const wraps = isClosed(cells) && segments.length > 1 && boxOf(last[0]) === boxOf(cells[0]);
  return wraps ? [[...last, ...segments[0]], ...segments.slice(1, -1)] : segments;
}

const segmentsKey = (segments: Cell[][]): string =>
  segments
    .map((cells) => ascending(cells).join())
    .sort()
    .join(' ');

export const regionSum = clueKind({
  kind: 'region-sum',
  name: 'Region sum line',
  look: 'blue',
  form: line(),
  text: () => 'Box borders cut a region sum line into parts, which all have the same sum.',
  holds: ({ cells }, grid, board) =>
    unique(segmentsOf(cells, board).map((part) => total(part.map((cell) => grid[cell])))).length === 1,
  constraints: ({ cells }, board) => equalTotals(board, segmentsOf(cells, board)),
  picture: ({ cells }, board) => [stroke(board, cells, '#2ecbff')],
  openRules: {
    read: [
      openRules.reader(
        ['region-sum'],
        (board) => ({ cells: v.pipe(namedCells(board), v.nonEmpty()), segments: v.array(namedCells(board)) }),
        // Only its segments tell whether the line is closed.
        ({ cells, segments }, board) =>
          [{ cells }, openRules.closing({ cells, loop: true })]
            .filter((rule) => segmentsKey(segmentsOf(rule.cells, board)) === segmentsKey(segments))
            .slice(0, 1),
      ),
    ],
    write: ({ cells }, board) => [
      {
        kind: 'region-sum',
        cells,
        parameters: { segments: segmentsOf(cells, board).map((part) => cellNames(board, part)) },
      },
    ],
  },
  fpuzzles: fpuzzles.addOn(fpuzzles.linesKey('regionsumline')),
});
