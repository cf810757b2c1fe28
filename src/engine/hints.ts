import type { Job } from '../core/job';
import type { Step } from '../core/step';
import { hardest } from '../hints/ladder';
import { nextSteps } from '../hints/next-steps';
import { afterMoves, startPosition, type Move, type Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Explanation, Hint } from './answers';
import { completion } from './completion';
import { outlook } from './outlook';

/** The next step after these moves, other than those whose keys are in `skip`. A mistake is said first. */
export function* hint(puzzle: Puzzle, moves: readonly Move[], skip: readonly string[] = []): Job<Hint> {
  const ahead = yield* outlook(puzzle, moves);
  if (ahead.result !== 'completable') return ahead;
  const steps = yield* nextSteps(puzzle, afterMoves(startPosition(puzzle), moves), skip);
  return typeof steps === 'string' ? { result: steps } : { result: 'step', step: steps[0] };
}

/** Every step from the position to the end. */
export function* explain(puzzle: Puzzle, from: Position = startPosition(puzzle)): Job<Explanation> {
  const steps: Step[] = [];
  const ending = (end: Explanation['end']): Explanation => ({
    steps,
    level: hardest(steps.map(({ level }) => level)),
    end,
  });
  const solution = yield* completion(puzzle, from);
  if (typeof solution === 'string') return ending(solution === 'none' ? 'unsolvable' : 'unknown');
  for (let position = from; ;) {
    const more = yield* nextSteps(puzzle, position);
    if (typeof more === 'string') return ending(more === 'all-skipped' ? 'unknown' : more);
    steps.push(...more);
    position = afterMoves(
      position,
      more.map(({ move }) => move),
    );
    yield { doing: 'Explaining', done: position.digits.filter(Boolean).length, of: position.digits.length };
  }
}
