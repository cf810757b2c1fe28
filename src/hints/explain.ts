import { afterMoves, startPosition, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Level } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import { hardest } from './ladder';
import { nextSteps } from './next-steps';
import type { Step } from './proof/step';

export interface Explanation {
  steps: Step[];
  /** That of the hardest step. */
  level: Level;
  end: 'finished' | 'undetermined' | 'unsolvable' | 'unknown';
}

/** Every step from the position to the end. */
export const explain = (problem: Problem, from: Position = startPosition(problem)): Job<Explanation> =>
  explainBy((position) => nextSteps(problem, position), from);

export function* explainBy(
  stepsFrom: (position: Position) => ReturnType<typeof nextSteps>,
  from: Position,
): Job<Explanation> {
  const steps: Step[] = [];
  for (let position = from; ;) {
    const more = yield* stepsFrom(position);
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
