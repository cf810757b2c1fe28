import type { Digit } from '../grid/digits';
import { compile } from '../problem/compile';
import type { Problem } from '../puzzle/problem';
import type { Puzzle } from '../puzzle/puzzle';
import { search } from '../solver/search';
import { finish } from '../util/job';
import { remembered } from '../util/remember';

/** An answer is nearly always a full grid, so this is only for its cages and loops. */
const ANSWER_NODES = 5000;

/** The kinds of hidden or pigeon cage that cannot be drawn on the stored answer, which takes a search to tell. */
export function undrawableKinds(puzzle: Puzzle): ('shapes' | 'pigeon')[] {
  const problem = compile(puzzle);
  const { answer } = problem;
  return (['shapes', 'pigeon'] as const).filter((kind) => {
    const rules = problem.rules.filter((rule) => rule.kind === kind);
    if (!answer || !rules.length) return false;
    const { solutions, gaveUp } = finish(
      search({ ...problem, rules, givens: answer }, { limit: 1, maxNodes: ANSWER_NODES }),
    );
    return !solutions.length && !gaveUp;
  });
}

const withUndrawableOff = remembered((puzzle: Puzzle): Puzzle => {
  const kinds = undrawableKinds(puzzle);
  return kinds.length ? { ...puzzle, off: [...(puzzle.off ?? []), ...kinds] } : puzzle;
});

/** As `compile`, and without the cages that the stored answer shows to be misread. */
export const inForce = (puzzle: Puzzle, digits?: readonly Digit[]): Problem =>
  compile(withUndrawableOff(puzzle), digits);

/** A question about a problem, as one that can be put to a puzzle. */
export const compiled =
  <Rest extends unknown[], Answer>(question: (problem: Problem, ...rest: Rest) => Answer) =>
  (puzzle: Puzzle, ...rest: Rest): Answer =>
    question(inForce(puzzle), ...rest);
