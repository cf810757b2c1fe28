import { pair } from '../constraints/constraint';
import { mirroredPairs, sameList } from '../util/lists';
import { listed } from './parts/cell-names';
import { line } from './parts/forms';
import * as fpuzzles from './parts/fpuzzles';
import { clueKind } from './parts/kind';
import * as openRules from './parts/open-rules';
import { GREY, stroke } from './parts/pictures';

export const palindrome = clueKind({
  kind: 'palindrome',
  name: 'Palindrome',
  look: 'grey line',
  form: line(),
  text: () => 'The digits on a palindrome read the same from either end.',
  holds({ cells }, grid) {
    const digits = cells.map((cell) => grid[cell]);
    return sameList(digits, digits.toReversed());
  },
  constraints: ({ cells }, board) =>
    mirroredPairs(cells).map((two) =>
      pair(
        ...two,
        (a, b) => a === b,
        () => `${listed(board, two)} are equal`,
      ),
    ),
  picture: ({ cells }, board) => [stroke(board, cells, GREY)],
  terms: { demands: { palindrome: 'palindrom\\w+' } },
  wording: () => ({
    names: ['palindrome'],
    figure: 'line',
    says: ['palindrome', 'same both-ways'],
    also: 'appear',
    instead: ['sum|product|differ|consecutive|increase'],
  }),
  openRules: openRules.cellsLine('palindrome'),
  fpuzzles: fpuzzles.linesKey('palindrome'),
});
