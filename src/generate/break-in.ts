import { nextSteps } from '../hints/next-steps';
import { hardest } from '../hints/ladder';
import type { CellDigit, Step } from '../hints/proof/step';
import { afterMoves, startPosition, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Job } from '../util/job';
import { isRoutine } from './path';

/** The step that opens a puzzle up. */
export interface BreakIn {
  step: Step;
  /** The board on which it is taken. */
  before: Position;
  /** The first digit that follows. */
  digit?: CellDigit;
}

/**
 * The first of the hardest steps between the first real deduction and the digit that it leads to.
 * There is none where singles and bridges do all that the hints can.
 */
export function* breakIn(problem: Problem): Job<BreakIn | undefined> {
  const opening: BreakIn[] = [];
  let digit: CellDigit | undefined;
  for (let before = startPosition(problem); !digit;) {
    const steps = yield* nextSteps(problem, before);
    if (typeof steps === 'string') break;
    for (const step of steps) {
      if (!digit && !isRoutine(step)) opening.push({ step, before });
      if (opening.length) digit ??= step.place.at(0);
      before = afterMoves(before, [step.move]);
    }
  }
  const level = hardest(opening.map(({ step }) => step.level));
  const key = opening.find(({ step }) => step.level === level);
  return key && { ...key, digit };
}
