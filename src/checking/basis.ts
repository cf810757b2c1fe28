import type { Problem } from '../puzzle/problem';
import type { Basis } from '../puzzle/puzzle';
import { fullAnswer } from '../puzzle/solution';
import type { Job } from '../util/job';
import { onlyGrid } from './completion';

/** What a verdict may rest on. A search that gives up proves nothing, so it never gives `rules` or `reading`. */
export function* basis(problem: Problem, maxNodes?: number): Job<Basis> {
  const { standing } = problem;
  if (!standing && !problem.answer) return 'rules';
  const answered = !!fullAnswer(problem);
  if (yield* onlyGrid(problem, maxNodes)) return answered || standing !== 'doubtful' ? 'rules' : 'reading';
  return answered ? 'answer' : 'none';
}
