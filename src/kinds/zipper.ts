import type { Cell } from '../grid/board';
import { middleOf } from '../grid/glyph';
import { mirroredPairs, unique } from '../util/lists';
import { equalTotals } from './parts/constraints';
import { fpuzzles, openRules } from './parts/formats';
import { line } from './parts/forms';
import { clueKind } from './parts/kind';
import { circle, stroke } from './parts/pictures';
import { NOT_A_SUM } from './parts/wording';

const COLOUR = '#c5b3f0';

const middleCells = (cells: readonly Cell[]): Cell[] =>
  cells.slice((cells.length - 1) >> 1, (cells.length >> 1) + 1);

export const zipper = clueKind({
  kind: 'zipper',
  name: 'Zipper line',
  look: 'lavender, with a spot at its middle',
  form: line(),
  text: () =>
    'Two digits equally far from the middle of a zipper line always have the same sum. Where the middle is a cell, it holds that sum.',
  holds({ cells }, grid) {
    const sums = cells.map((cell, i) =>
      2 * i + 1 === cells.length ? grid[cell] : grid[cell] + grid[cells[cells.length - 1 - i]],
    );
    return unique(sums).length === 1;
  },
  constraints: ({ cells }, board) =>
    equalTotals(board, [...(cells.length % 2 ? [middleCells(cells)] : []), ...mirroredPairs(cells)]),
  picture: ({ cells }, board) => [
    stroke(board, cells, COLOUR),
    circle(middleOf(board, ...middleCells(cells)), 0.5, { fill: COLOUR }),
  ],
  terms: { names: { zipper: 'zippers?' } },
  wording: () => ({
    names: ['zipper'],
    figure: 'line',
    says: ['sum equidistant middle'],
    also: 'same dot circle',
    instead: NOT_A_SUM,
  }),
  openRules: openRules.cellsLine('zipper'),
  fpuzzles: fpuzzles.addOn(fpuzzles.linesKey('zipperline')),
});
