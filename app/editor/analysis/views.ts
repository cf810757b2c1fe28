import { bit } from '../../../src/grid/digits';
import { afterMoves, startPosition, type Position } from '../../../src/puzzle/position';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { drawingOf } from '../../../src/puzzle/solution-facts';
import type { Solution } from '../../../src/puzzle/solution';
import type { PossibleDigits } from '../../../src/worker/api';

export const VIEWS = {
  clues: 'Clues',
  possible: 'Possible',
  solution: 'Solution',
  differences: 'Differences',
};

/** What the board shows besides the clues. */
export type View = keyof typeof VIEWS;

export const solutionView = (puzzle: Puzzle, solution: Solution): Position =>
  afterMoves({ ...startPosition(puzzle), digits: solution.digits }, [
    drawingOf(puzzle, solution).map((note) => ({ note })),
  ]);

/** Digits that the search gave up on go in the corners. */
export const possibleView = (puzzle: Puzzle, { possible, undecided }: PossibleDigits): Position => ({
  ...startPosition(puzzle),
  centre: possible,
  corner: undecided,
});

/** The digits that two solutions share, and both digits wherever they differ. */
export const differencesView = (puzzle: Puzzle, one: Solution, other: Solution): Position => ({
  ...startPosition(puzzle),
  digits: one.digits.map((digit, cell) => (digit === other.digits[cell] ? digit : 0)),
  centre: one.digits.map((digit, cell) => bit(digit) | bit(other.digits[cell])),
});
