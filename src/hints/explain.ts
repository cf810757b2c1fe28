import { completion } from '../checking/completion';
import { afterMoves, startPosition, type Position } from '../puzzle/position';
import type { Level, Puzzle } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import { hardest } from './ladder';
import { nextSteps, type Ending } from './next-steps';
import type { Step } from './proof/step';

export interface Explanation {
  steps: Step[];
  /** That of the hardest step. */
  level: Level;
  end: 'finished' | 'undetermined' | 'unsolvable' | 'unknown';
}

export function* stepsFrom(
  puzzle: Puzzle,
  position: Position,
  skip?: readonly string[],
): Job<Step[] | Ending | 'unsolvable'> {
  const solution = yield* completion(puzzle, position);
  if (typeof solution === 'string') return solution === 'none' ? 'unsolvable' : 'unknown';
  return yield* nextSteps(puzzle, position, solution, skip);
}

/** Every step from the position to the end. */
export function* explain(puzzle: Puzzle, from: Position = startPosition(puzzle)): Job<Explanation> {
  const steps: Step[] = [];
  for (let position = from; ;) {
    const more = yield* stepsFrom(puzzle, position);
    if (typeof more === 'string')
      return {
        steps,
        level: hardest(steps.map(({ level }) => level)),
        end: more === 'all-skipped' ? 'unknown' : more,
      };
    steps.push(...more);
    position = afterMoves(
      position,
      more.map(({ move }) => move),
    );
    yield { doing: 'Explaining', done: position.digits.filter(Boolean).length, of: position.digits.length };
  }
}
