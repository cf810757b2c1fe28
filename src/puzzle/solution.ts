import type { Cell } from './board';
import type { CageId } from './cages';
import type { Digit } from './digits';
import type { Reading, Role } from './facts';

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
