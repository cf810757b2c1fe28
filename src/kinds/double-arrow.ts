import { total } from '../util/lists';
import { equalTotals } from './parts/constraints';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { line } from './parts/forms';
import { clueKind } from './parts/kind';
import { circle, endsOf, hollow, stroke } from './parts/pictures';
import { NOT_A_SUM } from './parts/wording';

const COLOUR = '#b48ad8';

export const doubleArrow = clueKind({
  kind: 'double-arrow',
  name: 'Double arrow',
  look: 'thin purple line between two circles',
  form: line(3),
  text: () => 'The digits along a double arrow add up to the same as the two in its circles.',
  holds({ cells }, grid) {
    const digits = cells.map((cell) => grid[cell]);
    return total(digits.slice(1, -1)) === digits[0] + digits[digits.length - 1];
  },
  constraints: ({ cells }, board) =>
    equalTotals(board, [[cells[0], cells[cells.length - 1]], cells.slice(1, -1)]),
  picture: ({ cells }, board) => [
    stroke(board, cells, COLOUR, 0.08),
    ...endsOf(board, cells).map((at) => circle(at, 0.82, hollow(COLOUR))),
  ],
  terms: { names: { 'double-arrow': 'double arrows?' } },
  wording: () => ({
    names: ['double-arrow'],
    figure: 'line',
    says: ['sum circle'],
    details: ['?repeat'],
    also: 'same end between both-ways',
    instead: NOT_A_SUM,
  }),
  openRules: {
    read: [
      openRules.reader(['double-arrow'], openRules.endsEntries, (values) => [openRules.joiningEnds(values)]),
    ],
    write: ({ cells }, board) => [openRules.endsLine('double-arrow', cells, board)],
  },
  fpuzzles: fpuzzles.addOn(fpuzzles.linesKey('doublearrow', 3)),
  sudokuMaker: sudokuMaker.lines(409, 3),
});
