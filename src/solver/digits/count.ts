import type { Count } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { bit } from '../../grid/digits';
import type { Network } from '../network/network';
import type { Peers } from '../network/peers';
import type { Propagator, Store } from '../network/store';

/**
 * So many cells hold a digit. Safe because the undecided cells lose it only when no greater count is allowed, and
 * take it only when no lesser one is. One that must be there leaves the cells that see all its places.
 */
export class Counted implements Propagator {
  readonly watches: readonly Cell[];
  readonly cost = 1;
  readonly idempotent = true;

  private readonly cells: Int32Array;
  private readonly peers: Peers;

  constructor(
    network: Network,
    private readonly count: Count,
  ) {
    this.cells = new Int32Array(count.cells);
    this.peers = network.peers;
    this.watches = count.cells;
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const digit = bit(this.count.digit);
    let least = 0;
    let most = 0;
    for (const cell of this.watches) {
      if (words[cell] & digit) most++;
      if (words[cell] === digit) least++;
    }
    let fewest = Infinity;
    let greatest = -1;
    for (const count of this.count.counts) {
      if (count < least || count > most) continue;
      fewest = Math.min(fewest, count);
      greatest = count;
    }
    if (greatest < 0) return false;
    const kept = greatest === least ? ~digit : fewest === most ? digit : -1;
    for (const cell of this.watches)
      if (words[cell] & digit && words[cell] !== digit) store.narrow(cell, kept);
    return least > 0 || fewest === 0 || this.peers.confine(store, digit, this.cells, this.cells.length);
  }
}
