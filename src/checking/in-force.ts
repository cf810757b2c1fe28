import { compile, type Problem } from '../problem/compile';
import type { Puzzle } from '../puzzle/puzzle';
import { search } from '../solver/search';
import { finish } from '../util/job';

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

const cache = new WeakMap<Puzzle, Problem>();

/** The puzzle compiled, without the cages that its stored answer shows to be misread. */
export function inForce(puzzle: Puzzle): Problem {
  if (!cache.has(puzzle)) {
    const kinds = undrawableKinds(puzzle);
    cache.set(puzzle, compile(kinds.length ? { ...puzzle, off: [...(puzzle.off ?? []), ...kinds] } : puzzle));
  }
  return cache.get(puzzle)!;
}
