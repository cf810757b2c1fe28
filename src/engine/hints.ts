import { SET_SIZE } from '../grid/digits';
import { knowledgeOf } from '../hints/knowledge/learn';
import type { Job } from '../util/job';
import type { Step } from '../hints/proof/step';
import { beginPlan, resumePlan, type PlannedStep } from '../hints/next-steps';
import { afterMoves, startPosition, type Move, type Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Hint } from './answers';
import { completability } from '../checking/completability';

export { explain } from '../hints/explain';

/** Each puzzle's latest plan, so that it is not made twice. */
interface Remembered {
  /** Those given so far, by the position that each starts from. */
  steps: Map<string, Step>;
  /** Where they lead, and what is left to do there. */
  end: string;
  rest: PlannedStep['rest'];
}

const plans = new WeakMap<Puzzle, Remembered>();

const keyOf = ({ digits, centre, facts }: Position): string => JSON.stringify([digits, centre, facts]);

function remember(
  puzzle: Puzzle,
  position: Position,
  { step, rest }: PlannedStep,
  steps: Remembered['steps'],
): Step {
  steps.set(keyOf(position), step);
  plans.set(puzzle, { steps, end: keyOf(afterMoves(position, [step.move])), rest });
  return step;
}

/** The step that the latest plan has for this position. */
function recalledStep(puzzle: Puzzle, position: Position): Step | undefined {
  const plan = plans.get(puzzle);
  const key = keyOf(position);
  if (plan?.end !== key) return plan?.steps.get(key);
  const next = resumePlan(puzzle, position, plan.rest);
  return next && remember(puzzle, position, next, plan.steps);
}

/** That of the cell with the fewest candidates, which gives least away. */
function digitFromAnswer(puzzle: Puzzle, position: Position): Hint | undefined {
  const { candidates } = knowledgeOf(puzzle, position);
  const [entry] = (puzzle.answer ?? [])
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

/** The next step after these moves, other than those whose keys are in `skip`. A mistake is said first. */
export function* hint(puzzle: Puzzle, moves: readonly Move[], skip: readonly string[] = []): Job<Hint> {
  const ahead = yield* completability(puzzle, moves);
  if (ahead.result !== 'completable') return ahead;
  const position = afterMoves(startPosition(puzzle), moves);
  const step = recalledStep(puzzle, position);
  if (step && !skip.includes(step.key)) return { result: 'step', step };
  const first = yield* beginPlan(puzzle, position, skip);
  if (first === 'undetermined') return digitFromAnswer(puzzle, position) ?? { result: first };
  if (typeof first === 'string') return { result: first };
  // A plan that goes round skipped steps may be harder than need be.
  return { result: 'step', step: skip.length ? first.step : remember(puzzle, position, first, new Map()) };
}
