import { cellCount, type Board } from '../../grid/board';
import type { Cage } from '../../puzzle/cages';
import { CELL_WORDS, lowest } from '../../util/bits';
import { total } from '../../util/lists';
import { Clearance } from './clearance';
import { Packing } from './packing';
import type { DistinctCage } from './distinct-cage';
import type { Network } from '../network/network';
import type { Propagator, Store, Variable } from '../network/store';

/** Cages do not overlap. Safe because a cell that one cage cannot leave is in no other. */
class Apart implements Propagator {
  readonly watches: Variable[];
  readonly cost = 2;
  readonly idempotent = true;

  constructor(private readonly cages: readonly DistinctCage[]) {
    this.watches = cages.map((cage) => cage.core);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    for (let w = 0; w < CELL_WORDS; w++) {
      let taken = 0;
      for (const { core } of this.cages) {
        if (taken & words[core + w]) return false;
        taken |= words[core + w];
      }
      for (const cage of this.cages)
        for (let lost = taken & words[cage.reach + w] & ~words[cage.core + w]; lost; lost &= lost - 1)
          if (!cage.decide(store, w * 32 + lowest(lost), false)) return false;
    }
    return true;
  }
}

const PACKED_SHARE = 0.55;

/** Hidden cages fill so much of the board that it pays to reason about room. They are few enough to be one word. */
export const isPacked = (board: Board, cages: readonly Cage[]): boolean =>
  cages.length <= 32 &&
  cages[0]?.hidden &&
  total(cages.map(({ size }) => size)) > cellCount(board) * PACKED_SHARE;

export function keepApart(network: Network, cages: readonly DistinctCage[], packed: boolean): void {
  network.add(new Apart(cages));
  if (!packed) return;
  network.add(new Packing(cages));
  for (const cage of cages) network.add(new Clearance(cage, cages));
}
