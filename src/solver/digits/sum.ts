import type { Cell } from '../../grid/board';
import { highest, lowest, within } from '../../util/bits';
import type { Propagator, Store } from '../network/store';

/**
 * The digits, each times its weight, make `total`; they may repeat. Safe because a digit is removed only when the
 * other cells, all at their least or all at their most, cannot make up the rest.
 */
export class WeightedSum implements Propagator {
  readonly cost = 2;
  readonly idempotent = false;

  constructor(
    readonly watches: readonly Cell[],
    private readonly weights: readonly number[],
    private readonly total: number,
  ) {}

  propagate(store: Store): boolean {
    const { words } = store;
    const { watches: cells, weights } = this;
    // How far the total is above the least that the cells can make, and below the most.
    let rise = this.total;
    let fall = -this.total;
    for (let i = 0; i < cells.length; i++) {
      const least = weights[i] * (lowest(words[cells[i]]) + 1);
      const most = weights[i] * (highest(words[cells[i]]) + 1);
      rise -= Math.min(least, most);
      fall += Math.max(least, most);
    }
    if (rise < 0 || fall < 0) return false;
    for (let i = 0; i < cells.length; i++) {
      const up = (weights[i] > 0 ? rise / weights[i] : fall / -weights[i]) | 0;
      const down = (weights[i] > 0 ? fall / weights[i] : rise / -weights[i]) | 0;
      if (!store.narrow(cells[i], within(words[cells[i]], up, down))) return false;
    }
    return true;
  }
}

export const difference = (added: readonly Cell[], taken: readonly Cell[], total: number): WeightedSum =>
  new WeightedSum([...added, ...taken], [...added.map(() => 1), ...taken.map(() => -1)], total);
