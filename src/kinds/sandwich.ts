import * as v from 'valibot';
import { table, type Constraint, type Row } from '../constraints/constraint';
import { isFullHouse, type Board, type Cell } from '../grid/board';
import { bit, setOf, setsMaking, type Digit } from '../grid/digits';
import { allPairs, ascending, range, sameList, total } from '../util/lists';
import { listed, whichTakes } from './parts/cell-names';
import { clued, outsideLine, type Clued } from './parts/forms';
import * as fpuzzles from './parts/fpuzzles';
import { clueKind } from './parts/kind';
import * as openRules from './parts/open-rules';
import { outsideClue } from './parts/pictures';

const crustsOf = ({ digits }: Board): Digit[] => [digits[0], digits[digits.length - 1]];

/** A row for each two places of the crusts, each order of them, and each set of digits between them. */
function placings(cells: readonly Cell[], sum: number, board: Board): Row[] {
  const [low, high] = crustsOf(board);
  const fillers = board.digits.slice(1, -1);
  const fillings = cells.map((_, length) => setsMaking(fillers, length, sum));
  return allPairs(range(cells.length)).flatMap(([i, j]) => {
    const name = () => `its crusts are in ${listed(board, [cells[i], cells[j]])}`;
    return fillings[j - i - 1].flatMap((inner) => {
      const sets = cells.map((_, place) => (i < place && place < j ? inner : setOf(fillers) & ~inner));
      return [
        [low, high],
        [high, low],
      ].map(([a, b]) => ({ sets: sets.with(i, bit(a)).with(j, bit(b)), name }));
    });
  });
}

/** Where the line is no house, a crust may be missing or come twice: the first of each counts. */
function withRepeats(cells: readonly Cell[], sum: number, board: Board, reason: () => string): Constraint {
  const crusts = crustsOf(board);
  const [before, after] = [0, 1];
  // Between the crusts, a state holds the sum so far, up to one too many, and which crust came first.
  const inside = (made: number, first: number) => 2 + 2 * Math.min(made, sum + 1) + first;
  function next(state: number, digit: Digit): number | undefined {
    if (state === after) return after;
    if (state === before) return crusts.includes(digit) ? inside(0, crusts.indexOf(digit)) : before;
    const [made, first] = [(state >> 1) - 1, state & 1];
    if (digit !== crusts[1 - first]) return inside(made + digit, first);
    return made === sum ? after : undefined;
  }
  return { type: 'automaton', cells, next, accepts: () => true, reason };
}

export const sandwich = clueKind({
  kind: 'sandwich',
  name: 'Sandwich',
  look: 'plain number outside the grid',
  form: clued(outsideLine, { label: 'Sum', least: 0, most: 99 }),
  text: (_, board) =>
    `A sandwich clue is the sum of the digits between the ${crustsOf(board).join(' and the ')} of its row or column.`,
  holds({ cells, value }, grid, board) {
    const digits = cells.map((cell) => grid[cell]);
    const [first, last] = crustsOf(board)
      .map((crust) => digits.indexOf(crust))
      .sort((a, b) => a - b);
    return (
      value === undefined || first < 0 || first === last || total(digits.slice(first + 1, last)) === value
    );
  },
  constraints({ cells, value }, board) {
    if (value === undefined || board.digits.length < 2) return [];
    const reason = () => `the digits between its ${crustsOf(board).join(' and its ')} add up to ${value}`;
    if (!isFullHouse(board, cells)) return [withRepeats(cells, value, board, reason)];
    const lengths = () =>
      range(cells.length).filter((length) => setsMaking(board.digits.slice(1, -1), length, value).length);
    return [table(cells, placings(cells, value, board), () => reason() + whichTakes(lengths()))];
  },
  picture: (rule, board) => outsideClue(rule, board),
  openRules: {
    read: [
      openRules.reader(
        ['sandwich'],
        (board) => ({
          ...openRules.cellsEntry(board),
          sum: openRules.WholeNumber,
          crusts: v.optional(v.array(v.number())),
        }),
        ({ cells, sum, crusts }, board): Clued[] =>
          !crusts || sameList(ascending(crusts), crustsOf(board)) ? [{ cells, value: sum }] : [],
      ),
    ],
    write: openRules.writeClue('sandwich', 'sum'),
  },
  fpuzzles: fpuzzles.outsideKey('sandwichsum'),
});
