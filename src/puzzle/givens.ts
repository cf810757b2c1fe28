import type { Cell } from '../grid/board';
import type { Entry } from '../grid/digits';
import type { Puzzle } from './puzzle';

export const givenCount = ({ givens }: Pick<Puzzle, 'givens'>): number => givens.filter(Boolean).length;

/** An entry of 0 takes a given away. */
export function withGivens<T extends Pick<Puzzle, 'givens'>>(
  puzzle: T,
  changes: readonly { cell: Cell; digit: Entry }[],
): T {
  const givens = [...puzzle.givens];
  for (const { cell, digit } of changes) givens[cell] = digit;
  return { ...puzzle, givens };
}
