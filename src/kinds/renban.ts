import { digitsOf, setOf, subsetsOf } from '../grid/digits';
import { adjacentPairs, unique } from '../util/lists';
import { oneOfSets } from './parts/constraints';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { line } from './parts/forms';
import { clueKind } from './parts/kind';
import { stroke } from './parts/pictures';
import { plainLine } from './parts/walks';
import { NO_REPEAT } from './parts/wording';

export const renban = clueKind({
  kind: 'renban',
  name: 'Renban line',
  look: 'purple',
  form: line(),
  unordered: true,
  text: () => 'A renban line holds a run of consecutive digits, in any order, with none repeated.',
  holds({ cells }, grid) {
    const digits = unique(cells)
      .map((cell) => grid[cell])
      .sort((a, b) => a - b);
    return adjacentPairs(digits).every(([a, b]) => b === a + 1);
  },
  constraints(rule, board) {
    const cells = unique(rule.cells);
    const runs = subsetsOf(setOf(board.digits), cells.length).filter((set) => {
      const digits = digitsOf(set);
      return digits[digits.length - 1] - digits[0] < cells.length;
    });
    return oneOfSets(cells, runs, () => `it holds ${cells.length} consecutive digits`);
  },
  picture: ({ cells }, board) => [stroke(board, cells, '#f067f0')],
  terms: { names: { renban: 'renbans?' } },
  wording: ({ cells }) => ({
    names: ['renban'],
    figure: 'line',
    says: ['consecutive'],
    details: [NO_REPEAT, 'any-order'],
    also: 'appear',
    against: ['?repeat'],
    instead: [...(cells.length > 2 ? ['adjacent|three-cells consecutive'] : []), 'sum|product|differ'],
  }),
  openRules: {
    ...openRules.cellsLine('renban'),
    write: ({ cells }) => [{ kind: 'renban', cells: unique(cells) }],
  },
  fpuzzles: fpuzzles.addOn(fpuzzles.linesKey('renban')),
  sudokuMaker: { type: 400, read: sudokuMaker.joinedLinesIn },
  generated: { order: 3, place: plainLine },
});
