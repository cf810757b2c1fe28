import type { Finding } from './proof/deduction';
import type { Job } from '../util/job';
import { knowledgeOf } from './knowledge/learn';
import type { Reason, Step } from './proof/step';
import { afterMoves, type Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { plan } from './plan';
import { keyOf, present, promiseOf } from './present';
import { isComplete } from './progress';
import { SEARCH, searchStep } from './search-step';

export type Ending = 'finished' | 'undetermined' | 'all-skipped' | 'unknown';

/** The steps from a position to its next digit, arrow or cage cell, or why there are none. */
export function* nextSteps(
  puzzle: Puzzle,
  start: Position,
  completion: Solution,
  skip: readonly string[] = [],
): Job<Step[] | Ending> {
  const ahead = knowledgeOf(puzzle, start);
  if (isComplete(ahead)) return 'finished';
  let skipped = false;
  function wanted({ conclusions }: Finding): boolean {
    const unwanted = skip.length > 0 && skip.includes(keyOf(conclusions));
    skipped ||= unwanted;
    return !unwanted;
  }

  const steps: Step[] = [];
  let position = start;
  let leadsTo: Reason | undefined;
  for (const { probe, site } of yield* plan(ahead, wanted)) {
    // Each step is found again on the board as it then stands, so it rests on nothing that was only foreseen.
    const k = knowledgeOf(puzzle, position);
    const finding = probe.at(k, site);
    if (!finding || !wanted(finding)) continue;
    const step = present(k, position, probe, finding);
    steps.push(step);
    leadsTo = promiseOf(k, finding.conclusions);
    position = afterMoves(position, [step.move]);
    yield { doing: 'Wording the steps', done: steps.length };
  }
  if (steps.length)
    return steps.map((step, i) => (leadsTo && i < steps.length - 1 ? { ...step, leadsTo } : step));
  // A search step would claim that no technique gets further, when one was skipped.
  if (skipped) return 'all-skipped';

  const found = yield* searchStep(ahead, start, completion, wanted);
  if (typeof found !== 'string') return [present(knowledgeOf(puzzle, start), start, SEARCH, found)];
  if (found !== 'undetermined') return found;
  return skipped ? 'all-skipped' : start.digits.every(Boolean) ? 'finished' : found;
}
