import { inForce } from '../checking/in-force';
import { explain, explainBy, type Explanation } from '../hints/explain';
import { nextSteps } from '../hints/next-steps';
import { withUncoveredGivens } from '../puzzle/fog';
import { afterMoves, startPosition } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import { withFogSolution } from './files';

/** As `explain`, but each step rests only on what the fog shows by then. It ends `undetermined` where that settles nothing more. */
export function* solvingPath(whole: Puzzle): Job<Explanation> {
  if (!whole.fog) return yield* explain(inForce(whole));
  const puzzle = yield* withFogSolution(whole);
  return yield* explainBy(function* (position) {
    const steps = yield* nextSteps(inForce(puzzle, position.digits), position);
    if (typeof steps === 'string') return steps;
    return steps.map((step) => {
      const move = withUncoveredGivens(puzzle, position, step.move);
      position = afterMoves(position, [move]);
      return { ...step, move };
    });
  }, startPosition(puzzle));
}
