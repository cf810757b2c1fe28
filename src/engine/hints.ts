import { SET_SIZE } from '../grid/digits';
import { knowledgeOf } from '../hints/knowledge/learn';
import type { Job } from '../util/job';
import type { Step } from '../hints/proof/step';
import { stepsFrom } from '../hints/explain';
import { afterMoves, startPosition, type Move, type Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Hint } from './answers';
import { completability } from '../checking/completability';

export { explain } from '../hints/explain';

/** The steps of each puzzle's latest plan, by the position that each starts from, so that it is not made twice. */
const planned = new WeakMap<Puzzle, Map<string, Step>>();

const keyOf = ({ digits, centre, facts }: Position): string => JSON.stringify([digits, centre, facts]);

function remember(puzzle: Puzzle, start: Position, steps: Step[]): void {
  const plan = new Map<string, Step>();
  let position = start;
  for (const step of steps) {
    plan.set(keyOf(position), step);
    position = afterMoves(position, [step.move]);
  }
  planned.set(puzzle, plan);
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
  const step = planned.get(puzzle)?.get(keyOf(position));
  if (step && !skip.includes(step.key)) return { result: 'step', step };
  const steps = yield* stepsFrom(puzzle, position, skip);
  if (steps === 'undetermined') return digitFromAnswer(puzzle, position) ?? { result: steps };
  if (typeof steps === 'string') return { result: steps };
  // A plan that goes round skipped steps may be harder than need be.
  if (!skip.length) remember(puzzle, position, steps);
  return { result: 'step', step: steps[0] };
}
