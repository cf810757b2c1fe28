import { SET_SIZE } from '../grid/digits';
import { knowledgeOf } from '../hints/knowledge/learn';
import type { Job } from '../util/job';
import { deadEnd } from '../hints/ladder';
import { ANY } from '../hints/proof/deduction';
import type { Reason, Step } from '../hints/proof/step';
import { beginPlan, resumePlan, supposedStep, type NextStep } from '../hints/next-steps';
import { afterMoves, startPosition, type Move, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Hint } from './answers';
import { completability } from '../checking/completability';
import { conflicts } from '../checking/conflicts/conflicts';

export { explain } from '../hints/explain';

/** Each puzzle's latest plan, so that it is not made twice. */
interface Remembered {
  /** Those given so far, by the position that each starts from. */
  steps: Map<string, Step>;
  /** Where they lead, and what is left to do there. */
  end: string;
  rest: NextStep['rest'];
}

const plans = new WeakMap<Problem, Remembered>();

const keyOf = ({ digits, centre, facts }: Position): string => JSON.stringify([digits, centre, facts]);

function remember(
  problem: Problem,
  position: Position,
  { step, rest }: NextStep,
  steps: Remembered['steps'],
): Step {
  steps.set(keyOf(position), step);
  plans.set(problem, { steps, end: keyOf(afterMoves(position, [step.move])), rest });
  return step;
}

/** The step that the latest plan has for this position. */
function recalledStep(problem: Problem, position: Position): Step | undefined {
  const plan = plans.get(problem);
  const key = keyOf(position);
  if (plan?.end !== key) return plan?.steps.get(key);
  const next = resumePlan(problem, position, plan.rest);
  return next && remember(problem, position, next, plan.steps);
}

/** That of the cell with the fewest candidates, which gives least away. */
function digitFromAnswer(problem: Problem, position: Position): Hint | undefined {
  const { candidates } = knowledgeOf(problem, position);
  const [entry] = (problem.answer ?? [])
    .map((digit, cell) => ({ cell, digit }))
    .filter(({ cell, digit }) => digit && !position.digits[cell])
    .sort((a, b) => SET_SIZE[candidates[a.cell]] - SET_SIZE[candidates[b.cell]]);
  if (!entry) return undefined;
  return {
    result: 'from-answer',
    ...entry,
    move: [{ layer: 'digits', cell: entry.cell, value: entry.digit }],
  };
}

/** Where the hints inside a trial end. */
type TrialEnd = ({ result: 'trial-fails' } & Reason) | { result: 'trial-stuck' };

/** Follows what is supposed wherever it leads, and calls it false only once the board shows that. */
function* hintInTrial(problem: Problem, position: Position, skip: readonly string[]): Job<Hint | TrialEnd> {
  const [conflict] = conflicts(problem, position);
  if (conflict) return { result: 'trial-fails', text: conflict.text, lit: conflict };
  const k = knowledgeOf(problem, position);
  const end = deadEnd(k);
  if (end) {
    const { text, because, why } = end.finder.at(k, end.site, ANY)!.tell([]);
    return { result: 'trial-fails', text, lit: because, why };
  }
  const step = yield* supposedStep(k, position, skip);
  if (typeof step === 'object') return { result: 'step', step };
  if (step === 'all-skipped') return { result: step };
  return { result: position.digits.every(Boolean) ? 'finished' : 'trial-stuck' };
}

/**
 * The next step after these moves, other than those whose keys are in `skip`. A mistake is said first, unless it is
 * in a trial: all but the first `sure` moves are only supposed.
 */
export function* hint(
  problem: Problem,
  moves: readonly Move[],
  skip: readonly string[] = [],
  sure = moves.length,
): Job<Hint | TrialEnd> {
  const ahead = yield* completability(problem, moves.slice(0, sure));
  if (ahead.result !== 'completable') return ahead;
  const unsupposed = afterMoves(startPosition(problem), moves.slice(0, sure));
  const position = afterMoves(unsupposed, moves.slice(sure));
  if (keyOf(position) !== keyOf(unsupposed)) return yield* hintInTrial(problem, position, skip);
  const step = recalledStep(problem, position);
  if (step && !skip.includes(step.key)) return { result: 'step', step };
  const first = yield* beginPlan(problem, position, skip);
  if (first === 'undetermined') return digitFromAnswer(problem, position) ?? { result: first };
  if (typeof first === 'string') return { result: first };
  // A plan that goes round skipped steps may be harder than need be.
  return { result: 'step', step: skip.length ? first.step : remember(problem, position, first, new Map()) };
}
