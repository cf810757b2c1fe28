import type { Job } from '../util/job';
import { seededRandom } from '../util/random';
import type { CellDigit } from '../hints/proof/step';
import { cellsOf } from '../grid/board';
import { sameList } from '../util/lists';
import type { Puzzle } from '../puzzle/puzzle';
import { gridText, type Solution } from '../puzzle/solution';
import { withGivens } from '../puzzle/givens';
import type { SuggestedGiven } from './answers';
import { plannedSearch } from './plans';
import { ANSWER_NODES, differingCells, PROBE_NODES, withoutNeedless } from './probe';
import { standingOf } from './redundant-givens';

/** Up to this many solutions are all listed, which makes the suggestion the best there is. */
const MOST_LISTED = 200;
const MOST_TRIALS = 40;
const MOST_COUNTED = 30;
/** When this many trials all leave more than can be counted, the puzzle is too open for one given to matter. */
const HOPELESS_TRIALS = 6;

/** The givens that some of the solutions have and others lack, those that the fewest have first. */
function rarestGivens({ board }: Puzzle, solutions: Solution[]): (CellDigit & { count: number })[] {
  return cellsOf(board)
    .flatMap((cell) =>
      board.digits.map((digit) => ({
        cell,
        digit,
        count: solutions.filter(({ digits }) => digits[cell] === digit).length,
      })),
    )
    .filter(({ count }) => count > 0 && count < solutions.length)
    .sort((a, b) => a.count - b.count);
}

/** Tries the givens that look rarest. What a trial finds joins the sample, and so guides the next. */
function* bestOnTrial(puzzle: Puzzle, sample: Solution[]): Job<SuggestedGiven | undefined> {
  const seen = new Map(sample.map((solution) => [gridText(solution.digits), solution]));
  const tried: (CellDigit & { left: number })[] = [];
  while (tried.length < MOST_TRIALS && !tried.some(({ left }) => left === 1)) {
    yield { doing: 'Trying givens', done: tried.length, of: MOST_TRIALS };
    const given = rarestGivens(puzzle, [...seen.values()]).find(({ cell, digit }) =>
      tried.every((old) => old.cell !== cell || old.digit !== digit),
    );
    const hopeless = tried.length >= HOPELESS_TRIALS && tried.every(({ left }) => left === MOST_COUNTED);
    if (!given || hopeless) break;
    const query = { limit: MOST_COUNTED, maxNodes: PROBE_NODES, seed: tried.length };
    const { solutions, gaveUp } = yield* plannedSearch(withGivens(puzzle, [given]), query);
    for (const solution of solutions) seen.set(gridText(solution.digits), solution);
    tried.push({ ...given, left: gaveUp ? MOST_COUNTED : solutions.length });
  }
  const [best] = tried.sort((a, b) => a.left - b.left);
  return best && { cell: best.cell, digit: best.digit, unique: best.left === 1 };
}

/** One given that leaves a single solution, or else few. None unless the puzzle has several. */
export function* suggestGiven(puzzle: Puzzle): Job<SuggestedGiven | undefined> {
  const { solutions, gaveUp } = yield* plannedSearch(puzzle, { limit: MOST_LISTED, maxNodes: ANSWER_NODES });
  if (gaveUp || solutions.length === MOST_LISTED) return yield* bestOnTrial(puzzle, solutions);
  const [best] = rarestGivens(puzzle, solutions);
  return best && { cell: best.cell, digit: best.digit, unique: best.count === 1 };
}

/** Givens that together leave one solution, less any that the others prove needless. None if there is no solution. */
export function* suggestGivens(puzzle: Puzzle): Job<CellDigit[] | undefined> {
  const [goal] = (yield* plannedSearch(puzzle, { limit: 1, maxNodes: ANSWER_NODES })).solutions;
  if (!goal) return undefined;
  const random = seededRandom(0);
  const added: CellDigit[] = [];
  for (;;) {
    yield { doing: 'Adding givens', done: added.length };
    const trial = withGivens(puzzle, added);
    const { solutions, gaveUp } = yield* plannedSearch(trial, {
      limit: 2,
      maxNodes: PROBE_NODES,
      seed: added.length,
    });
    const rival = solutions.find(({ digits }) => !sameList(digits, goal.digits));
    const open = differingCells(goal.digits, rival?.digits ?? trial.givens);
    if (!open.length || (!rival && !gaveUp)) break;
    const cell = random.pick(open);
    added.push({ cell, digit: goal.digits[cell] });
  }
  return yield* withoutNeedless(added, function* (rest, dropped) {
    return (yield* standingOf(withGivens(puzzle, [...rest, dropped]), dropped.cell)) === 'redundant';
  });
}
