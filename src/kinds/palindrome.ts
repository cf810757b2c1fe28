import { mirroredPairs, sameList } from '../util/lists';
import { eachPair } from './parts/constraints';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { line } from './parts/forms';
import { clueKind } from './parts/kind';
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
  constraints: ({ cells }, board) => eachPair(board, mirroredPairs(cells), (a, b) => a === b, 'are equal'),
  picture: ({ cells }, board) => [stroke(board, cells, GREY)],
  terms: { demands: { palindrome: 'palindrom\\w+' } },
  wording: () => ({
    names: ['palindrome'],
    figure: 'line',
    says: ['palindrome', 'same both-ways', 'same equidistant middle'],
    also: 'appear',
    instead: ['sum|product|differ|consecutive|increase'],
  }),
  openRules: openRules.cellsLine('palindrome'),
  fpuzzles: fpuzzles.linesKey('palindrome'),
  sudokuMaker: sudokuMaker.lines(402),
});
