import { CELL_WORDS, lowest, wordsFor, type Bits } from '../../../core/bits';
import type { DistinctCage } from '../../../core/cage';
import type { Network, Purpose } from '../../../core/network';
import type { Propagator, Store, Variable } from '../../../core/store';
import type { ReadingTable } from './reading-table';

/** A reading on its way out of a cage or into one, with the two figures that a loop adds up. */
export interface Message {
  reading: Variable;
  sum: Variable;
  drift: Variable;
}

const message = (network: Network, table: ReadingTable, purpose?: Purpose): Message => ({
  reading: network.variable(table.readings.length, purpose),
  sum: network.variable(31),
  drift: network.variable(31),
});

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
    ({ reading: this.reading, sum: this.sum, drift: this.drift } = message(network, table, 'aid'));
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
    ({ reading: this.reading, sum: this.sum, drift: this.drift } = message(network, table));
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

/** One pigeon cage's variables. */
export interface Bird {
  cage: DistinctCage;
  sent: Message;
  received: Message;
}
