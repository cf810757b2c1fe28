import { CELL_WORDS, lowest } from '../../util/bits';
import type { DistinctCage } from '../cages/distinct-cage';
import type { Network } from '../network/network';
import type { Propagator, Store, Variable } from '../network/store';
import { FIGURES, type Message } from './pigeon-variables';
import type { ReadingTable } from './reading-table';

const targets = new Int32Array(CELL_WORDS);

/**
 * The reading that a cage receives. Safe because each test is the rule itself: the reading lands on one of
 * the cage's cells and spells its sum, and the cage has no shape or sum that no reading reaches.
 */
export class Receiver implements Propagator, Message {
  readonly reading: Variable;
  readonly sum: Variable;
  readonly drift: Variable;
  readonly watches: Variable[];
  readonly cost = 4;
  readonly idempotent = true;

  constructor(
    network: Network,
    private readonly table: ReadingTable,
    private readonly cage: DistinctCage,
  ) {
    this.reading = network.variable(table.readings.length);
    this.sum = network.variable(FIGURES, 'aid');
    this.drift = network.variable(FIGURES);
    this.watches = [cage.inside, this.reading, this.sum, this.drift];
    network.add(this);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { table, reading, cage } = this;
    const { target, sumBit, driftBit } = table;
    const openSums = words[this.sum];
    const openDrifts = words[this.drift];
    let sums = 0;
    let drifts = 0;
    targets[0] = targets[1] = targets[2] = 0;
    for (let w = 0; w < table.words; w++) {
      let lost = 0;
      for (let bits = words[reading + w]; bits; bits &= bits - 1) {
        const r = w * 32 + lowest(bits);
        if (store.allows(cage.inside, target[r]) && openSums & sumBit[r] && openDrifts & driftBit[r]) {
          targets[target[r] >> 5] |= 1 << target[r];
          sums |= sumBit[r];
          drifts |= driftBit[r];
        } else lost |= bits & -bits;
      }
      if (lost) store.narrowWord(reading, w, ~lost);
    }
    return (
      store.narrow(this.sum, sums) && store.narrow(this.drift, drifts) && cage.requireOneOf(store, targets)
    );
  }
}
