import { lowest, wordsFor, type Bits } from '../../util/bits';
import type { DistinctCage } from '../cages/distinct-cage';
import type { Network } from '../network/network';
import type { Propagator, Store, Variable } from '../network/store';
import { FIGURES, type Message } from './pigeon-variables';
import type { ReadingTable } from './reading-table';

/**
 * The reading that a cage sends. Safe because each test is the rule itself: the reading is spelt by the
 * cage's digits, and the cage's digits spell a reading.
 */
export class Sender implements Propagator, Message {
  readonly reading: Variable;
  readonly sum: Variable;
  readonly drift: Variable;
  readonly watches: Variable[];
  readonly cost = 4;
  readonly idempotent = true;
  private readonly keptSets: Bits;

  constructor(
    network: Network,
    private readonly table: ReadingTable,
    private readonly cage: DistinctCage,
    private readonly ownSum: Variable,
  ) {
    this.reading = network.variable(table.readings.length, 'aid');
    this.sum = network.variable(FIGURES);
    this.drift = network.variable(FIGURES);
    this.keptSets = new Int32Array(wordsFor(table.sets.length));
    this.watches = [cage.set, ownSum, this.reading, this.sum, this.drift];
    network.add(this);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { table, reading, keptSets } = this;
    const { set, ownSumBit, sumBit, driftBit } = table;
    const sets = this.cage.set;
    const openSums = words[this.sum];
    const openDrifts = words[this.drift];
    let sums = 0;
    let drifts = 0;
    const openOwnSums = words[this.ownSum];
    let ownSums = 0;
    for (let w = 0; w < keptSets.length; w++) keptSets[w] = 0;
    for (let w = 0; w < table.words; w++) {
      let lost = 0;
      for (let bits = words[reading + w]; bits; bits &= bits - 1) {
        const r = w * 32 + lowest(bits);
        if (
          store.allows(sets, set[r]) &&
          openOwnSums & ownSumBit[r] &&
          openSums & sumBit[r] &&
          openDrifts & driftBit[r]
        ) {
          keptSets[set[r] >> 5] |= 1 << set[r];
          ownSums |= ownSumBit[r];
          sums |= sumBit[r];
          drifts |= driftBit[r];
        } else lost |= bits & -bits;
      }
      if (lost) store.narrowWord(reading, w, ~lost);
    }
    return (
      store.narrow(this.sum, sums) &&
      store.narrow(this.drift, drifts) &&
      store.narrow(this.ownSum, ownSums) &&
      store.narrowAll(sets, keptSets)
    );
  }
}
