import type { Puzzle } from '../../../src/puzzle/puzzle';
import type { PossibleDigits } from '../../../src/worker/api';
import { useAnswer, type LiveAnswer } from '../../engine/use-answer';
import type { View } from './views';

export type Analysis = ReturnType<typeof useAnalysis>;

/** On a long loop this settles most digits, in a tenth of the time that the rest take. */
const FIRST_LOOK_NODES = 3000;

/** A first look, which stays on show while the digits that it left open are searched for. */
function usePossibleDigits(puzzle?: Puzzle): LiveAnswer<PossibleDigits> {
  const first = useAnswer('possibleDigits', puzzle && [puzzle, FIRST_LOOK_NODES]);
  const open = puzzle && first.answer?.undecided.some(Boolean);
  const second = useAnswer('possibleDigits', open ? [puzzle] : undefined);
  return open ? { ...second, answer: second.answer ?? first.answer } : first;
}

/** What the worker says of the puzzle. The rest waits for the verdict, and an edit cancels it all. */
export function useAnalysis(puzzle: Puzzle, view: View) {
  const verdict = useAnswer('verdict', [puzzle]);
  const { answer } = verdict;
  const unique = answer?.result === 'one';
  const solvable = unique || answer?.result === 'several';
  const after = <T>(live: LiveAnswer<T>) => ({ ...live, pending: live.pending || verdict.pending });
  return {
    verdict,
    possible: after(usePossibleDigits(solvable && view === 'possible' ? puzzle : undefined)),
    ambiguity: after(useAnswer('ambiguity', unique ? [puzzle, answer.solution] : undefined)),
    level: after(useAnswer('levelOf', unique ? [puzzle] : undefined)),
    redundant: after(useAnswer('redundantGivens', solvable ? [puzzle] : undefined)),
  };
}
