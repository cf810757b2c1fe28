import { useMemo } from 'react';
import { withOwnAnswer, type Draft } from '../../src/draft/draft';
import { sameList } from '../../src/util/lists';
import { useAnswer } from '../engine/use-answer';
import type { OwnAnswer } from './tools/tool';

/** Holds the setter's answer against the clues. In play an answer overrules a clue that it breaks, so only one that is kept goes out. */
export function useOwnAnswer(clues: Draft, { ownAnswer }: Draft, wanted: boolean): OwnAnswer {
  const filled = useMemo(() => withOwnAnswer({ ...clues, ownAnswer, pins: undefined }), [clues, ownAnswer]);
  const { answer: verdict } = useAnswer('verdict', wanted || ownAnswer ? [filled] : undefined);
  if (verdict?.result === 'one' || verdict?.result === 'several') {
    const completed = verdict.solution.digits;
    return { completed, kept: ownAnswer && sameList(completed, filled.givens) ? completed : undefined };
  }
  if (!ownAnswer || (verdict?.result !== 'none' && verdict?.result !== 'draft')) return {};
  const conflicts = verdict.result === 'none' ? verdict.conflicts : [];
  return {
    conflicts,
    clash: `Your answer does not fit. ${conflicts.at(0)?.text ?? 'No solution has these digits.'}`,
  };
}
