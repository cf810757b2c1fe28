import type { Cell } from '../../grid/board';
import type { Network, Purpose } from '../network/network';
import type { Peers } from '../network/peers';
import type { Propagator, Store, Variable } from '../network/store';
import { fill, SETS } from './filling';

/** What some cells that all see each other add up to, counted from the least that they could. */
export class Subtotal implements Propagator {
  readonly total: Variable;
  readonly watches: Variable[];
  readonly cost: number;
  readonly idempotent = true;
  private readonly peers: Peers;

  constructor(
    network: Network,
    private readonly cells: readonly Cell[],
    purpose?: Purpose,
  ) {
    this.total = network.variable(SETS[cells.length].length, purpose);
    this.watches = [...cells, this.total];
    this.cost = cells.length <= 3 ? 1 : 2;
    this.peers = network.peers;
    network.add(this);
  }

  propagate(store: Store): boolean {
    return store.narrow(this.total, fill(store, this.peers, this.cells, store.words[this.total]));
  }
}
