import type { CellDigit, Step } from '../hints/proof/step';
import { afterMoves, startPosition, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Job } from '../util/job';
import { breakInOf, hasOpened, openingOf, walk } from './path';

/** The step that opens a puzzle up. */
export interface BreakIn {
  step: Step;
  /** The board on which it is taken. */
  before: Position;
  /** The first digit that follows. */
  digit?: CellDigit;
}

/** There is none where singles and bridges do all that the hints can. */
export function* breakIn(problem: Problem): Job<BreakIn | undefined> {
  const { path } = yield* walk(problem, hasOpened);
  const key = breakInOf(path);
  if (!key) return undefined;
  const moves = path.slice(0, path.indexOf(key)).map(({ step }) => step.move);
  return {
    step: key.step,
    before: afterMoves(startPosition(problem), moves),
    digit: openingOf(path).at(-1)!.step.place.at(0),
  };
}
