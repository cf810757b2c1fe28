import type { Cell } from '../grid/board';
import type { Digit } from '../grid/digits';
import type { Puzzle } from './puzzle';

/** A digit of 0 takes a given away. */
export function withGivens(puzzle: Puzzle, changes: readonly { cell: Cell; digit: Digit }[]): Puzzle {
  const givens = [...puzzle.givens];
  for (const { cell, digit } of changes) givens[cell] = digit;
  return { ...puzzle, givens };
}
