import { inForce } from '../checking/in-force';
import { explain, type Explanation } from '../hints/explain';
import { hardest } from '../hints/ladder';
import { nextSteps } from '../hints/next-steps';
import type { Step } from '../hints/proof/step';
import { withUncoveredGivens } from '../puzzle/fog';
import { afterMoves, startPosition } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import { withFogSolution } from './files';

/** As `explain`, but each step rests only on what the fog shows by then. It ends `undetermined` where that settles nothing more. */
export function* solvingPath(whole: Puzzle): Job<Explanation> {
  if (!whole.fog) return yield* explain(inForce(whole));
  const puzzle = yield* withFogSolution(whole);
  const steps: Step[] = [];
  for (let position = startPosition(puzzle); ;) {
    const view = inForce(puzzle, position.digits);
    const more = yield* nextSteps(view, position);
    if (typeof more === 'string')
      return {
        steps,
        level: hardest(steps.map(({ level }) => level)),
        end: more === 'all-skipped' ? 'unknown' : more,
      };
    for (const step of more) {
      const move = withUncoveredGivens(puzzle, position, step.move);
      steps.push({ ...step, move });
      position = afterMoves(position, [move]);
    }
    yield { doing: 'Explaining', done: position.digits.filter(Boolean).length, of: position.digits.length };
  }
}
