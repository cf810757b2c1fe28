import type { Cell } from '../grid/board';
import type { CageId } from './cages';
import type { Digit } from '../grid/digits';
import type { Reading, Role } from './facts';
import type { Puzzle } from './puzzle';

/** How one pigeon cage points at the next. */
export interface Flight extends Reading {
  from: CageId;
  to: CageId;
  /** The cell of `from` that plays each role. */
  roles: Record<Role, Cell>;
}

/** A digit grid, with one of the drawings that make it valid. */
export interface Solution {
  digits: Digit[];
  /** Each cage's cells, ascending, by cage id. */
  shapes: Cell[][];
  /** Every loop, in flying order. */
  loops: Flight[][];
}

export const gridText = (digits: readonly Digit[]): string => digits.map((digit) => digit || '.').join('');

/** No digit differs from the stored answer, if there is one. */
export const keepsAnswer = ({ answer }: Pick<Puzzle, 'answer'>, digits: readonly Digit[]): boolean =>
  !answer || answer.every((digit, cell) => !digit || !digits[cell] || digit === digits[cell]);

/** The stored answer with the givens, if between them they settle every cell. */
export function fullAnswer({ answer, givens }: Pick<Puzzle, 'answer' | 'givens'>): Digit[] | undefined {
  const digits = answer?.map((digit, cell) => digit || givens[cell]);
  return digits?.includes(0) ? undefined : digits;
}
