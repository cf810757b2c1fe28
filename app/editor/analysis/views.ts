import { pinsOf, type Draft } from '../../../src/draft/draft';
import { bit } from '../../../src/grid/digits';
import { afterMoves, startPosition, type Position } from '../../../src/puzzle/position';
import { asStated } from '../../../src/puzzle/problem';
import type { Solution } from '../../../src/puzzle/solution';
import { drawingOf } from '../../../src/puzzle/solution';
import type { Ambiguity, Clash, Explanation, Focus, PossibleDigits, Verdict } from '../../../src/worker/api';

export const VIEWS = {
  clues: 'Clues',
  possible: 'Possible',
  solution: 'Solution',
  differences: 'Differences',
  path: 'Path',
};

export type View = keyof typeof VIEWS;

/** The worker's answers about one draft, as far as they have come. */
export interface Answers {
  verdict?: Verdict;
  clash?: Clash;
  possible?: PossibleDigits;
  ambiguity?: Ambiguity;
  path?: Explanation;
  step?: number;
}

/** What the board shows besides the clues. */
export interface Overlay {
  position: Position;
  lit?: Focus;
}

const solved = (draft: Draft, solution: Solution): Position =>
  afterMoves({ ...startPosition(draft), digits: solution.digits }, [
    drawingOf(asStated(draft), solution).map((note) => ({ note })),
  ]);

/** The digits that two solutions share, and both digits wherever they differ. */
const compared = (draft: Draft, one: Solution, other: Solution): Position => ({
  ...startPosition(draft),
  digits: one.digits.map((digit, cell) => (digit === other.digits[cell] ? digit : 0)),
  centre: one.digits.map((digit, cell) => bit(digit) | bit(other.digits[cell])),
});

/** The board just after a step, with what the step rests on lit. */
function afterStep(draft: Draft, { steps }: Explanation, index: number): Overlay {
  const moves = steps.slice(0, index + 1).map(({ move }) => move);
  const { because, place, eliminate } = steps[index];
  const changed = [...place, ...eliminate].map(({ cell }) => cell);
  return {
    position: afterMoves(startPosition(draft), moves),
    lit: { ...because, cells: [...because.cells, ...changed] },
  };
}

/** Pins are drawn as a player's notes are, which sets them apart from what is printed. */
export function overlayOf(draft: Draft, view: View, answers: Answers): Overlay {
  const { verdict, clash, possible, ambiguity, path, step } = answers;
  const position = afterMoves(startPosition(draft), [pinsOf(draft).map(({ fact }) => ({ note: fact }))]);
  if (clash) return { position, lit: { cells: clash.clues.flatMap(({ cells }) => cells), cages: [] } };
  if (verdict?.result !== 'one' && verdict?.result !== 'several') return { position };
  if (view === 'solution') return { position: solved(draft, verdict.solution) };
  // Digits that the search gave up on go in the corners.
  if (view === 'possible' && possible)
    return { position: { ...position, centre: possible.possible, corner: possible.undecided } };
  if (view === 'path' && path && step !== undefined) return afterStep(draft, path, step);
  if (view === 'differences' && verdict.result === 'several')
    return {
      position: compared(draft, verdict.solution, verdict.other),
      lit: { cells: verdict.differing, cages: [] },
    };
  if (view === 'differences' && ambiguity?.result === 'ambiguous')
    return {
      position: solved(draft, ambiguity.other),
      lit: { cells: [], cages: [...ambiguity.reshaped, ...ambiguity.reordered] },
    };
  return { position };
}
