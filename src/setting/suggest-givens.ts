import type { Draft } from '../draft/draft';
import { partnerSets, withPartners } from '../draft/symmetry';
import { activeCells, cellsOf, type Cell } from '../grid/board';
import type { CellDigit } from '../hints/proof/step';
import { withGivens } from '../puzzle/givens';
import { gridText, type Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { sameList } from '../util/lists';
import { seededRandom } from '../util/random';
import type { Suggestion } from './answers';
import { standingOf } from './redundant-givens';
import {
  ANSWER_NODES,
  anySolution,
  differingCells,
  following,
  PROBE_NODES,
  reporting,
  searchDraft,
  unpinned,
  withoutNeedless,
} from './searches';

/** Up to this many solutions are all listed, which makes the suggestion the best there is. */
const MOST_LISTED = 200;
const MOST_TRIES = 40;
const MOST_COUNTED = 30;
/** When this many tries all leave more than can be counted, the puzzle is too open for one given to matter. */
const HOPELESS_TRIES = 6;

/** The solution's digits in these cells and their partners, where the draft has no given yet. */
export const givensFrom = (draft: Draft, { digits }: Solution, cells: Cell[]): CellDigit[] =>
  withPartners(draft, cells)
    .filter((cell) => !draft.givens[cell])
    .map((cell) => ({ cell, digit: digits[cell] }));

const keyOf = (givens: CellDigit[]) => JSON.stringify(givens);

/** The givens that a wanted solution has and some of the sample lack, those that the fewest have first. */
function rarestGivens(draft: Draft, wanted: Solution[], sample: Solution[]) {
  return partnerSets(draft, activeCells(draft.board))
    .flatMap((cells) => {
      const choices = wanted.map((solution) => givensFrom(draft, solution, cells));
      return [...new Map(choices.map((givens) => [keyOf(givens), givens])).values()];
    })
    .map((givens) => ({
      givens,
      count: sample.filter(({ digits }) => givens.every(({ cell, digit }) => digits[cell] === digit)).length,
    }))
    .filter(({ count }) => count < sample.length)
    .sort((a, b) => a.count - b.count);
}

/** Tries the givens that look rarest. What a try finds joins the sample, and so guides the next. */
function* bestByTrying(draft: Draft, sample: Solution[], wanted?: Solution[]): Job<Suggestion | undefined> {
  const seen = new Map(sample.map((solution) => [gridText(solution.digits), solution]));
  const tried: { givens: CellDigit[]; left: number }[] = [];
  while (tried.length < MOST_TRIES && !tried.some(({ left }) => left === 1)) {
    yield { doing: 'Trying givens', done: tried.length, of: MOST_TRIES };
    const known = [...seen.values()];
    const next = rarestGivens(draft, wanted ?? known, known).find(({ givens }) =>
      tried.every((old) => keyOf(old.givens) !== keyOf(givens)),
    );
    const hopeless = tried.length >= HOPELESS_TRIES && tried.every(({ left }) => left === MOST_COUNTED);
    if (!next || hopeless) break;
    const query = { limit: MOST_COUNTED, maxNodes: PROBE_NODES, seed: tried.length };
    const { solutions, gaveUp } = yield* searchDraft(withGivens(draft, next.givens), query);
    for (const solution of solutions) seen.set(gridText(solution.digits), solution);
    tried.push({ givens: next.givens, left: gaveUp ? MOST_COUNTED : solutions.length });
  }
  const [best] = tried.sort((a, b) => a.left - b.left);
  return best && { givens: best.givens, unique: best.left === 1 };
}

/** One given, with its partners, that leaves a single solution or else few. None unless there are several. */
export function* suggestGiven(draft: Draft): Job<Suggestion | undefined> {
  const query = { limit: MOST_LISTED, maxNodes: ANSWER_NODES };
  const open = unpinned(draft);
  const { solutions, gaveUp } = yield* searchDraft(open, query);
  const wanted = draft.pins?.length ? (yield* searchDraft(draft, query)).solutions : undefined;
  if (gaveUp || solutions.length === MOST_LISTED) return yield* bestByTrying(open, solutions, wanted);
  const [best] = rarestGivens(draft, wanted ?? solutions, solutions);
  return best && { givens: best.givens, unique: best.count === 1 };
}

/**
 * Givens that leave one solution, which keeps the pins, less any that the others prove needless. They also give every
 * old given its partners. None if there is no solution.
 */
export function* suggestGivens(start: Draft, seed = 0): Job<CellDigit[] | undefined> {
  const goal = yield* anySolution(start, seed);
  if (!goal) return undefined;
  const given = cellsOf(start.board).filter((cell) => start.givens[cell]);
  const partners = givensFrom(start, goal, given);
  const draft = withGivens(unpinned(following(start, goal)), partners);
  const random = seededRandom(seed);
  const added: CellDigit[][] = [];
  for (;;) {
    const progress = { doing: 'Adding givens', done: added.flat().length };
    const variant = withGivens(draft, added.flat());
    const query = { limit: 2, maxNodes: PROBE_NODES, seed: added.length };
    const { solutions, gaveUp } = yield* reporting(progress, searchDraft(variant, query));
    const rival = solutions.find(({ digits }) => !sameList(digits, goal.digits));
    const open = differingCells(goal.digits, rival?.digits ?? variant.givens);
    if (!open.length || (!rival && !gaveUp)) break;
    added.push(givensFrom(variant, goal, [random.pick(open)]));
  }
  const needed = yield* withoutNeedless(added, function* (rest, dropped) {
    const cells = dropped.map(({ cell }) => cell);
    return (yield* standingOf(withGivens(draft, [...rest.flat(), ...dropped]), cells)) === 'redundant';
  });
  return [...partners, ...needed.flat()];
}
