import { allowed, implied, type Constraint } from '../constraints/constraint';
import { cellName, isFullHouse, MAX_SIDE, type Board, type Cell } from '../grid/board';
import { bit, setOf, type Digit } from '../grid/digits';
import { counted } from '../util/words';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { clued, outsideLine, type Numbered } from './parts/forms';
import { outsideKind } from './parts/outside';
import { hollow, INK, outsideClue, square } from './parts/pictures';

/** Seeing enough leaves no room for a tall digit near the front. */
function bounds(cells: readonly Cell[], visible: number, board: Board): Constraint[] {
  const { digits } = board;
  return cells.slice(0, Math.max(0, visible - 1)).map((cell, place) => {
    const taller = visible - 1 - place;
    const reason = () =>
      `${visible} digits are in view, so at least ${counted(taller, 'greater digit')} must follow ${cellName(board, cell)}`;
    return implied(allowed([cell], setOf(digits.slice(0, Math.max(0, digits.length - taller))), reason));
  });
}

const COUNTS = MAX_SIDE + 1;

function constraints({ cells, value }: Numbered, board: Board): Constraint[] {
  const reason = () => `exactly ${value} of its digits ${value > 1 ? 'are' : 'is'} in view`;
  // A state holds one more than the tallest digit so far, and how many were seen.
  function next(state: number, digit: Digit): number | undefined {
    if (digit < Math.floor(state / COUNTS)) return state;
    return state % COUNTS === value ? undefined : (digit + 1) * COUNTS + (state % COUNTS) + 1;
  }
  const tallest = board.digits[board.digits.length - 1];
  const full = isFullHouse(board, cells);
  const accepts = (state: number) =>
    state % COUNTS === value && (!full || Math.floor(state / COUNTS) > tallest);
  const hidesAll = implied(
    allowed(
      cells.slice(0, 1),
      bit(tallest),
      () => `only one digit is in view, so the ${tallest} comes first`,
    ),
  );
  return [
    ...bounds(cells, value, board),
    ...(full && value === 1 ? [hidesAll] : []),
    { type: 'automaton', cells, next, accepts, reason },
  ];
}

export const skyscraper = outsideKind('H', {
  kind: 'skyscraper',
  name: 'Skyscraper',
  look: 'boxed number outside the grid',
  form: clued(outsideLine, { label: 'Digits in view', least: 1, most: 9 }),
  text: () =>
    'Digits are the heights of buildings, and a taller one hides those behind it. A skyscraper clue counts those in view from where it stands.',
  holds({ cells, value }, grid) {
    const seen = cells.filter((cell, i) => cells.slice(0, i).every((before) => grid[before] < grid[cell]));
    return seen.length === value;
  },
  constraints,
  picture: (rule, board) => outsideClue(rule, board, (at) => square(at, 0.62, hollow(INK, 0.025))),
  terms: { names: { skyscraper: 'sky ?scrapers?' }, others: { building: 'buildings?|heights?|towers?' } },
  wording: () => ({
    names: ['skyscraper'],
    figure: 'outside clue building skyscraper',
    says: ['count seen', 'count greater before'],
    details: ['building', 'seen !greater|greater'],
    also: 'row column direction point seen greater less ones box before not exists',
    instead: ['sum', 'count hidden|obscured -seen'],
  }),
  openRules: openRules.clueLine('skyscraper', 'visible'),
  fpuzzles: fpuzzles.addOn(fpuzzles.outsideKey('skyscraper')),
  sudokuMaker: sudokuMaker.clues(503, 'straight'),
});
