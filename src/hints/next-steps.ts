import { afterMoves, type Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { conclusionKey } from './knowledge/conclusion';
import type { Knowledge } from './knowledge/knowledge';
import { knowledgeOf } from './knowledge/learn';
import { find, type Use } from './ladder';
import { plan } from './plan';
import { conclusionKeysIn, keyOf, present, promiseOf } from './present';
import { isComplete } from './progress';
import { ANY, MOST_CASES, type Deduction, type Finding, type Wanted } from './proof/deduction';
import type { Reason, Step } from './proof/step';
import { SEARCH, searchStep } from './search-step';
import { findAgain } from './trim';

export type Ending = 'finished' | 'undetermined' | 'all-skipped' | 'unknown';

/** It does not suppose several things in turn, each with a story of its own. */
function isOneThought({ why }: Step): boolean {
  const opening = why.slice(
    0,
    why.findIndex(({ claim }) => claim.kind !== 'suppose'),
  );
  return opening.length < 2 || (opening.length === 2 && opening.every(({ claim }) => 'endsBy' in claim));
}

/** As many of the finding's conclusions as one step of its rung can hold. */
function stepOf(k: Knowledge, position: Position, probe: Deduction, finding: Finding): Step {
  const step = present(k, position, probe, finding);
  const { conclusions } = finding;
  // A list of sums is better rewritten once than twice.
  const own = conclusions[0].type === 'no-sum' ? undefined : probe.mostCases;
  const most = Math.min(own ?? MOST_CASES[probe.level], MOST_CASES.hard);
  if (conclusions.length === 1 || (step.cases <= most && isOneThought(step))) return step;
  return stepOf(k, position, probe, {
    ...finding,
    conclusions: conclusions.slice(0, conclusions.length >> 1),
  });
}

/** A list of sums is written whole, so all that go for little more reading go at once, rather than in later steps. */
function withMoreSums(k: Knowledge, position: Position, use: Use, step: Step, wanted: Wanted): Step {
  const more = use.conclusions[0].type === 'no-sum' && find(k, use, wanted);
  const longer = more && present(k, position, use.probe, more);
  return longer && longer.cases <= Math.max(step.cases, MOST_CASES.easy) && isOneThought(longer)
    ? longer
    : step;
}

/** Each step is found again on the board as it then stands, so it rests on nothing that was only foreseen. */
function* worded(seen: Knowledge, start: Position, uses: readonly Use[], wanted: Wanted): Job<Step[]> {
  const steps: Step[] = [];
  let [k, position] = [seen, start];
  let leadsTo: Reason | undefined;
  let preparing = 0;
  for (const use of uses) {
    [leadsTo, preparing] = [promiseOf(k, use.conclusions), steps.length];
    for (let finding; (finding = findAgain(k, use));) {
      const step = withMoreSums(k, position, use, stepOf(k, position, use.probe, finding), wanted);
      steps.push(step);
      if (use === uses.at(-1) && step.key === keyOf(use.conclusions)) break;
      position = afterMoves(position, [step.move]);
      k = knowledgeOf(k.puzzle, position);
      yield { doing: 'Wording the steps', done: steps.length };
    }
  }
  return steps.map((step, i) => (leadsTo && i < preparing ? { ...step, leadsTo } : step));
}

/** The steps from a position to its next digit, arrow or cage cell, or why there are none. */
export function* nextSteps(
  puzzle: Puzzle,
  start: Position,
  completion: Solution,
  skip: readonly string[] = [],
): Job<Step[] | Ending> {
  const seen = knowledgeOf(puzzle, start);
  const ahead = seen.copy();
  if (isComplete(ahead)) return 'finished';
  const unwanted = conclusionKeysIn(skip);
  let skipped = false;
  const unskipped: Wanted = (conclusion) => {
    const skips = unwanted.has(conclusionKey(conclusion));
    skipped ||= skips;
    return !skips;
  };
  const wanted = skip.length ? unskipped : ANY;

  const steps = yield* worded(seen, start, yield* plan(ahead, wanted), wanted);
  if (steps.length) return steps;
  // A search step would claim that no technique gets further, when one was skipped.
  if (skipped) return 'all-skipped';

  const found = yield* searchStep(ahead, start, completion, wanted);
  if (typeof found !== 'string') return [present(seen, start, SEARCH, found)];
  if (found !== 'undetermined') return found;
  return skipped ? 'all-skipped' : start.digits.every(Boolean) ? 'finished' : found;
}
