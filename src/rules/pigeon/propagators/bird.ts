import { lowest, type Bits } from '../../../core/bits';
import type { DistinctCage } from '../../../core/cage';
import type { Network } from '../../../core/network';
import type { Propagator, Store, Variable } from '../../../core/store';
import type { ReadingTable } from './reading-table';

/** A reading on its way out of a cage or into one, with the two figures that a loop adds up. */
export interface Message {
  reading: Variable;
  sum: Variable;
  drift: Variable;
}

const message = (network: Network, table: ReadingTable): Message => ({
  reading: network.variable(table.readings.length, 'aid'),
  sum: network.variable(31, 'aid'),
  drift: network.variable(31),
});

const targets = new Int32Array(3);

/**
 * Ties a pigeon cage to the reading that it sends and the one that it receives. Safe because each test is
 * the rule itself: the sent one is spelt by the cage's digits and lands outside it; the received one lands
 * inside it and spells its sum.
 */
export class Bird implements Propagator {
  readonly sent: Message;
  readonly received: Message;
  readonly watches: Variable[];
  readonly cost = 4;
  readonly idempotent = true;
  private readonly keptSets: Bits;

  constructor(
    network: Network,
    private readonly table: ReadingTable,
    readonly cage: DistinctCage,
  ) {
    this.sent = message(network, table);
    this.received = message(network, table);
    this.keptSets = new Int32Array((table.sets.length + 31) >> 5);
    this.watches = [
      cage.set,
      cage.inside,
      cage.outside,
      ...Object.values(this.sent),
      ...Object.values(this.received),
    ];
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { table, cage, sent, received, keptSets } = this;
    const { set, target, sum, drift, setSums } = table;

    let heard = 0;
    for (let w = 0; w < table.words; w++)
      for (let bits = words[received.reading + w]; bits; bits &= bits - 1) {
        const r = w * 32 + lowest(bits);
        if (store.allows(cage.inside, target[r]) && words[received.drift] & (1 << drift[r]))
          heard |= 1 << sum[r];
      }
    heard &= words[received.sum];

    let own = 0,
      sums = 0,
      drifts = 0;
    keptSets.fill(0);
    for (let w = 0; w < table.words; w++) {
      let kept = 0;
      for (let bits = words[sent.reading + w]; bits; bits &= bits - 1) {
        const r = w * 32 + lowest(bits);
        if (!store.allows(cage.set, set[r]) || !(heard & (1 << setSums[set[r]]))) continue;
        if (!(words[sent.sum] & (1 << sum[r])) || !(words[sent.drift] & (1 << drift[r]))) continue;
        if (!store.allows(cage.outside, target[r])) continue;
        kept |= bits & -bits;
        keptSets[set[r] >> 5] |= 1 << set[r];
        own |= 1 << setSums[set[r]];
        sums |= 1 << sum[r];
        drifts |= 1 << drift[r];
      }
      store.narrowWord(sent.reading, w, kept);
    }
    if (!store.narrowAll(cage.set, keptSets)) return false;
    store.narrow(sent.sum, sums);
    store.narrow(sent.drift, drifts);

    drifts = 0;
    targets.fill(0);
    for (let w = 0; w < table.words; w++) {
      let kept = 0;
      for (let bits = words[received.reading + w]; bits; bits &= bits - 1) {
        const r = w * 32 + lowest(bits);
        if (!(own & (1 << sum[r])) || !(words[received.drift] & (1 << drift[r]))) continue;
        if (!store.allows(cage.inside, target[r])) continue;
        kept |= bits & -bits;
        targets[target[r] >> 5] |= 1 << target[r];
        drifts |= 1 << drift[r];
      }
      store.narrowWord(received.reading, w, kept);
    }
    store.narrow(received.sum, own);
    store.narrow(received.drift, drifts);
    return cage.requireOneOf(store, targets);
  }
}
