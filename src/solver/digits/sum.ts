import { highest, lowest, within } from '../../util/bits';
import type { Propagator, Store } from '../network/store';
import type { Cell } from '../../grid/board';

/**
 * The digits of `added` less those of `taken` make `sum`; digits may repeat. Safe because a digit is removed
 * only when the other cells, all at their least or all at their most, cannot make up the rest.
 */
export class Sum implements Propagator {
  readonly watches: Cell[];
  readonly cost = 2;
  readonly idempotent = false;

  constructor(
    private readonly added: readonly Cell[],
    private readonly taken: readonly Cell[],
    private readonly sum: number,
  ) {
    this.watches = [...added, ...taken];
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { added, taken } = this;
    // A digit is one more than its bit's place.
    let rise = this.sum - added.length + taken.length;
    let fall = -rise;
    for (const cell of added) {
      rise -= lowest(words[cell]);
      fall += highest(words[cell]);
    }
    for (const cell of taken) {
      rise += highest(words[cell]);
      fall -= lowest(words[cell]);
    }
    if (rise < 0 || fall < 0) return false;
    if (rise > 7 && fall > 7) return true;
    for (const cell of added) if (!store.narrow(cell, within(words[cell], rise, fall))) return false;
    for (const cell of taken) if (!store.narrow(cell, within(words[cell], fall, rise))) return false;
    return true;
  }
}
