import { completion, firstGrid } from '../checking/completion';
import { isFilled } from '../grid/board';
import { afterMoves, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import type { Knowledge } from './knowledge/knowledge';
import { isComplete, knowledgeOf } from './knowledge/learn';
import { conclusionKey } from './knowledge/statement';
import type { PlanStep } from './ladder';
import { plan } from './plan';
import { conclusionKeysIn, keyOf, present, promiseOf } from './present';
import { ANY, type Wanted } from './proof/deduction';
import type { Step } from './proof/step';
import { isUndetermined, SEARCH, searchStep } from './search-step';
import { stepFor } from './step-size';
import { findAgain } from './trim';

export type Ending = 'finished' | 'undetermined' | 'all-skipped' | 'unsolvable' | 'unknown';

/** A step in words, and what is left of its plan. The rest is put into words only when it is wanted. */
export interface NextStep {
  problem: Problem;
  step: Step;
  /** The position that the step leads to. */
  after: Position;
  rest: readonly PlanStep[];
  /** For the next plan, if this one ran out of budget. */
  unshown?: PlanStep['unshown'];
}

const nextStep = (
  { problem }: Knowledge,
  before: Position,
  step: Step,
  rest: NextStep['rest'],
  unshown?: NextStep['unshown'],
): NextStep => ({
  problem,
  step,
  after: afterMoves(before, [step.move]),
  rest,
  unshown,
});

/** Each step is found again on the board as it then stands, so it rests on nothing that was only foreseen. */
function firstOf(
  k: Knowledge,
  position: Position,
  uses: readonly PlanStep[],
  wanted: Wanted,
): NextStep | undefined {
  const last = uses.length - 1;
  for (const [i, use] of uses.entries()) {
    const finding = findAgain(k, use);
    if (!finding) continue;
    const step = stepFor(k, position, finding, uses.slice(i), wanted);
    // A digit may open an easier way to what is left, and `stepAfter` looks no further back than the last one.
    if (step.place.length) return nextStep(k, position, step, []);
    if (i === last)
      return nextStep(k, position, step, step.key === keyOf(use.conclusions) ? [] : [use], use.unshown);
    const leadsTo = promiseOf(k, uses[last].conclusions);
    return nextStep(k, position, leadsTo ? { ...step, leadsTo } : step, uses.slice(i), use.unshown);
  }
  return undefined;
}

/** The step after this one in its plan. */
export const resumePlan = ({ problem, after, rest }: NextStep): NextStep | undefined =>
  rest.length ? firstOf(knowledgeOf(problem, after), after, rest, ANY) : undefined;

/** What is wanted, other than the steps with these keys; and whether any of those has come up. */
function skipping(skip: readonly string[]): { wanted: Wanted; wasSkipped: () => boolean } {
  const unwanted = conclusionKeysIn(skip);
  let skipped = false;
  const unskipped: Wanted = (conclusion) => {
    const skips = unwanted.has(conclusionKey(conclusion));
    skipped ||= skips;
    return !skips;
  };
  return { wanted: skip.length ? unskipped : ANY, wasSkipped: () => skipped };
}

/** The first step from a position that may be impossible. No solution is asked for, so it cannot tell whether it is. */
export function* supposedStep(
  k: Knowledge,
  position: Position,
  skip: readonly string[],
): Job<Step | 'all-skipped' | 'stuck'> {
  const { wanted, wasSkipped } = skipping(skip);
  const first = firstOf(k, position, yield* plan(k.copy(), undefined, wanted), wanted);
  return first?.step ?? (wasSkipped() ? 'all-skipped' : 'stuck');
}

/**
 * A completion that depends on the position alone. `known` may be any that an earlier question happened to find, and a
 * copy of the problem remembers none.
 */
function* firstSolution(problem: Problem, position: Position, known: Solution): Job<Solution> {
  const answer = problem.answer ?? (yield* firstGrid(problem));
  let found = yield* completion({ ...problem, answer }, position);
  if (found === 'none' && answer !== problem.answer) found = yield* completion({ ...problem }, position);
  return typeof found === 'string' ? known : found;
}

/** The first step from a position towards its next digit, arrow or cage cell, or why there is none. */
export function* beginPlan(
  problem: Problem,
  start: Position,
  skip: readonly string[] = [],
  unshown?: NextStep['unshown'],
): Job<NextStep | Ending> {
  const any = yield* completion(problem, start);
  if (typeof any === 'string') return any === 'none' ? 'unsolvable' : 'unknown';
  const seen = knowledgeOf(problem, start);
  const ahead = seen.copy();
  if (isComplete(ahead)) return 'finished';
  const { wanted, wasSkipped } = skipping(skip);
  const solve = function* (): Job<Solution | undefined> {
    const solution = yield* firstSolution(problem, start, any);
    return (yield* isUndetermined(ahead, start, solution)) ? undefined : solution;
  };
  const first = firstOf(seen, start, yield* plan(ahead, solve, wanted, unshown), wanted);
  if (first) return first;
  // A search step would claim that no technique gets further, when one was skipped.
  if (wasSkipped()) return 'all-skipped';

  const found = yield* searchStep(ahead, start, yield* firstSolution(problem, start, any), wanted);
  if (typeof found !== 'string') return nextStep(seen, start, present(seen, start, SEARCH, found), []);
  if (found !== 'undetermined') return found;
  return wasSkipped() ? 'all-skipped' : isFilled(problem.board, start.digits) ? 'finished' : found;
}

/** All the steps of the next plan, and of any that goes on with its search. */
export function* nextSteps(problem: Problem, start: Position): Job<Step[] | Ending> {
  const steps: Step[] = [];
  let next: NextStep | Ending = yield* beginPlan(problem, start);
  while (typeof next !== 'string') {
    steps.push(next.step);
    yield { doing: 'Wording the steps', done: steps.length };
    const resumed: NextStep | undefined = resumePlan(next);
    if (!resumed && !next.unshown) break;
    next = resumed ?? (yield* beginPlan(problem, next.after, [], next.unshown));
  }
  return typeof next === 'string' && !steps.length ? next : steps;
}
