import type { Basis, Puzzle } from '../puzzle/puzzle';
import { keepsAnswer } from '../puzzle/solution';
import type { Job } from '../util/job';
import { census } from './completion';

/** What a verdict on this puzzle may rest on. A search that gives up proves nothing, so it never gives `rules`. */
export function* basis(puzzle: Puzzle, maxNodes?: number): Job<Basis> {
  const { answer, unread, prose, setHere } = puzzle;
  if (setHere || !(answer || unread?.length || prose)) return 'rules';
  const { solutions, gaveUp } = yield* census(puzzle, maxNodes);
  if (!gaveUp && solutions.length === 1 && keepsAnswer(puzzle, solutions[0].digits)) return 'rules';
  return answer ? 'answer' : 'none';
}
