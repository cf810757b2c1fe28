import type { Cell } from '../grid/board';
import type { Digit } from '../grid/digits';
import type { Puzzle } from './puzzle';

/** A digit of 0 takes a given away. */
export function withGivens<T extends Pick<Puzzle, 'givens'>>(
  puzzle: T,
  changes: readonly { cell: Cell; digit: Digit }[],
): T {
  const givens = [...puzzle.givens];
  for (const { cell, digit } of changes) givens[cell] = digit;
  return { ...puzzle, givens };
}
