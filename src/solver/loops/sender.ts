import { bitsWhere, isSingle, lowest, wordsFor, type Bits } from '../../util/bits';
import type { Network } from '../network/network';
import type { Propagator, Store, Variable } from '../network/store';
import type { PigeonVariables } from './receiver';
import { SET_WORDS, type ReadingTable } from './reading-table';

/**
 * The reading that a cage sends, which is needed only where the player's notes speak of it. Safe because each test is
 * the rule itself: the reading is spelt by the cage's digits, and is the one that its successor receives.
 */
export class Sender implements Propagator {
  /** Its values index the table's readings. */
  readonly reading: Variable;
  readonly watches: Variable[];
  readonly cost = 5;
  readonly idempotent = true;
  private readonly keptReadings: Bits;
  private readonly keptSets = new Int32Array(SET_WORDS);

  constructor(
    network: Network,
    private readonly table: ReadingTable,
    private readonly own: PigeonVariables,
    private readonly pigeons: readonly PigeonVariables[],
  ) {
    this.reading = network.variable(table.readings.length);
    this.keptReadings = new Int32Array(wordsFor(table.readings.length));
    this.watches = [this.reading, own.cage.set, own.next, ...pigeons.map(({ received }) => received.reading)];
    network.add(this);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { table, own, keptReadings, keptSets } = this;
    keptReadings.fill(0);
    keptSets.fill(0);
    let links = 0;
    for (let options = words[own.next]; options; options &= options - 1) {
      const { reading, readings } = this.pigeons[lowest(options)].received;
      for (let w = 0; w < wordsFor(readings.length); w++)
        for (let bits = words[reading + w]; bits; bits &= bits - 1) {
          const each = readings[w * 32 + lowest(bits)];
          const set = table.set[each];
          if (!store.allows(this.reading, each) || !store.allows(own.cage.set, set)) continue;
          keptReadings[each >> 5] |= 1 << each;
          keptSets[set >> 5] |= 1 << set;
          links |= options & -options;
        }
    }
    if (!store.narrow(own.next, links)) return false;
    store.narrowAll(this.reading, keptReadings);
    store.narrowAll(own.cage.set, keptSets);
    if (!isSingle(links)) return true;
    const { reading, readings } = this.pigeons[lowest(links)].received;
    return store.narrowAll(
      reading,
      bitsWhere(readings, (each) => store.allows(this.reading, each)),
    );
  }
}
