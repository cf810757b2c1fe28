import type { Puzzle } from '../../../src/puzzle/puzzle';
import { useAnswer, type LiveAnswer } from '../../engine/use-answer';
import type { View } from './views';

export type Analysis = ReturnType<typeof useAnalysis>;

/** What the worker says of the puzzle. The rest waits for the verdict, and an edit cancels it all. */
export function useAnalysis(puzzle: Puzzle, view: View) {
  const verdict = useAnswer('verdict', [puzzle]);
  const { answer } = verdict;
  const unique = answer?.result === 'one';
  const solvable = unique || answer?.result === 'several';
  const after = <T>(live: LiveAnswer<T>) => ({ ...live, pending: live.pending || verdict.pending });
  return {
    verdict,
    possible: after(useAnswer('possibleDigits', solvable && view === 'possible' ? [puzzle] : undefined)),
    ambiguity: after(useAnswer('ambiguity', unique ? [puzzle, answer.solution] : undefined)),
    level: after(useAnswer('levelOf', unique ? [puzzle] : undefined)),
    redundant: after(useAnswer('redundantGivens', solvable ? [puzzle] : undefined)),
  };
}
