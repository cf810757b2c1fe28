import { CELL_WORDS } from '../../util/bits';
import type { DistinctCage } from './distinct-cage';
import type { Network } from '../network/network';
import type { Propagator, Store, Variable } from '../network/store';

/** Cages do not overlap. Safe because a cell that one cage cannot leave is in no other. */
class Apart implements Propagator {
  readonly watches: Variable[];
  readonly cost = 2;
  readonly idempotent = true;

  constructor(private readonly cages: readonly DistinctCage[]) {
    this.watches = cages.map((cage) => cage.outside);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    for (let w = 0; w < CELL_WORDS; w++) {
      let taken = 0;
      for (const { outside } of this.cages) {
        if (taken & ~words[outside + w]) return false;
        taken |= ~words[outside + w];
      }
      for (const { inside, outside } of this.cages)
        store.narrowWord(inside, w, ~(taken & words[outside + w]));
    }
    return true;
  }
}

export const keepApart = (network: Network, cages: readonly DistinctCage[]): void =>
  network.add(new Apart(cages));
