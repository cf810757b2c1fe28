import type { Propagator, Store } from '../network/store';
import type { Cell } from '../../grid/board';
import { MOST_DIGITS, SET_SIZE } from '../../grid/digits';
import { seatMany } from './seating';

// Scratch space, so that propagation allocates nothing.
const candidates = new Int32Array(MOST_DIGITS);
const supported = new Int32Array(MOST_DIGITS);

/**
 * The digits differ, in fewer cells than a full house has. When no more digits are left than cells,
 * it needs them all, so a digit with one place goes there.
 */
export class Different implements Propagator {
  readonly cost = 1;
  readonly idempotent = true;

  constructor(readonly watches: readonly Cell[]) {}

  propagate(store: Store): boolean {
    const { watches: cells } = this;
    let offered = 0;
    for (let i = 0; i < cells.length; i++) offered |= candidates[i] = store.words[cells[i]];
    if (SET_SIZE[offered] !== cells.length) return SET_SIZE[offered] > cells.length;
    supported.fill(0);
    return (
      seatMany(offered, candidates, cells.length, supported) &&
      cells.every((cell, i) => store.narrow(cell, supported[i]))
    );
  }
}
