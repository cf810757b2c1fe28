import { table, type Constraint, type Row } from '../constraints/constraint';
import { cellName, type Board, type Cell } from '../grid/board';
import { bit, digitsOf, has, MOST_DIGITS, setOf, setsMaking, setText, type Digit } from '../grid/digits';
import { total, unique } from '../util/lists';
import { whichTakes } from './parts/cell-names';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { clued, outsideLine } from './parts/forms';
import { isTabled, outsideKind } from './parts/outside';
import { circle, hollow, INK, outsideClue } from './parts/pictures';

/** A row for each first digit, and each set of that many digits which holds it and makes the sum. */
const beginnings = (cells: readonly Cell[], sum: number, board: Board): Row[] =>
  board.digits.flatMap((first) =>
    setsMaking(board.digits, first, sum)
      .filter((set) => !first || has(set, first))
      .map((set) => ({
        sets: cells.map((_, place) =>
          place === 0 ? bit(first) : place < first ? set & ~bit(first) : setOf(board.digits) & ~set,
        ),
        name: () => `it starts with ${first} and adds up ${setText(set)}`,
      })),
  );

const COUNTS = MOST_DIGITS + 1;

/** For any other line. A state holds the sum so far, and how many cells are to be added. */
function withRepeats(cells: readonly Cell[], sum: number, reason: () => string): Constraint {
  function next(state: number, digit: Digit, place: number): number | undefined {
    const count = place ? state % COUNTS : digit;
    const made = Math.floor(state / COUNTS) + (place < count ? digit : 0);
    return made > sum || count > cells.length ? undefined : made * COUNTS + count;
  }
  return { type: 'automaton', cells, next, accepts: (state) => Math.floor(state / COUNTS) === sum, reason };
}

export const xSum = outsideKind('X', {
  kind: 'x-sum',
  name: 'X-sum',
  look: 'circled number outside the grid',
  form: clued(outsideLine, { label: 'Sum', least: 1, most: 99 }),
  text: () =>
    'An X-sum is the sum of the first few digits of its row or column. The very first digit says how many, itself included.',
  holds: ({ cells, value }, grid) =>
    grid[cells[0]] <= cells.length &&
    total(cells.slice(0, grid[cells[0]]).map((cell) => grid[cell])) === value,
  constraints({ cells, value }, board) {
    const reason = () => `its first digits, as many as ${cellName(board, cells[0])} says, add up to ${value}`;
    if (!isTabled(board, cells)) return [withRepeats(cells, value, reason)];
    const rows = beginnings(cells, value, board);
    const lengths = () => unique(rows.flatMap(({ sets }) => digitsOf(sets[0])));
    return [table(cells, rows, () => reason() + whichTakes(lengths()))];
  },
  picture: (rule, board) => outsideClue(rule, board, (at) => circle(at, 0.72, hollow(INK, 0.025))),
  terms: { names: { 'x-sum': 'x sums?(?! to| up| \\d)' } },
  wording: () => ({
    names: ['x-sum'],
    figure: 'outside clue',
    says: ['sum first x|n', 'sum first|adjacent count'],
    details: ['x|n first|adjacent', 'sum direction'],
    also: 'row column adjacent direction continuing including edge appear seen counting count',
    instead: ['product', 'sum first three-cells|2|3', 'last|second'],
  }),
  openRules: openRules.clueLine('x-sum', 'sum'),
  fpuzzles: fpuzzles.addOn(fpuzzles.outsideKey('xsum')),
  sudokuMaker: sudokuMaker.clues(502, 'slanting'),
});
