// Whether a loop's label matters to the solve.
import type { Knowledge } from '../hints/knowledge/knowledge';
import { isComplete } from '../hints/knowledge/learn';
import { ladderUpTo, sweepFirst } from '../hints/ladder';
import type { Problem } from '../puzzle/problem';
import type { HumanLevel } from '../puzzle/puzzle';
import { search } from '../solver/search';
import type { Job } from '../util/job';
import { readsTotal, UNIQUENESS_NODES } from './sketch';

/** Whether the level's other steps get stuck without the total. What-ifs are too slow to ask, so at expert it is taken on trust. */
export function needsTotal(k: Knowledge, level: HumanLevel): boolean {
  if (level === 'expert') return true;
  const others = ladderUpTo(level).filter((rung) => !readsTotal(rung));
  while (sweepFirst(k, others));
  return !isComplete(k);
}

/** Without its labels the puzzle would have several grids, or, since it would then be one loop, none. */
export function* needsLabel(problem: Problem): Job<boolean> {
  const rules = problem.rules.map((rule) =>
    rule.kind === 'pigeon'
      ? { ...rule, cages: rule.cages.map(({ clue, known }) => ({ clue, known })) }
      : rule,
  );
  const { solutions, gaveUp } = yield* search({ ...problem, rules }, { maxNodes: UNIQUENESS_NODES });
  return !gaveUp && solutions.length !== 1;
}
