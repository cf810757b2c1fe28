import { SET_SUM } from '../../grid/digits';
import { lowest, wordsFor } from '../../util/bits';
import type { Network } from '../network/network';
import { LATE_COST, type Propagator, type Store, type Variable } from '../network/store';
import type { ReadingTable } from './reading-table';
import type { Receiver } from './receiver';

/** Added to a drift, so that it can be the place of a bit. */
export const DRIFT_OFFSET = 15;

/**
 * How far the digits that spell a cage's reading add up to more than the sum that they spell. Round a loop these
 * cancel, since each cage's sum is spelt once. Safe because a drift and the readings that have it only go together.
 */
export class Drift implements Propagator {
  readonly drift: Variable;
  readonly watches: Variable[];
  readonly cost = LATE_COST;
  readonly idempotent = true;
  private readonly reading: Variable;
  /** Of each of the cage's readings, as a bit. */
  private readonly drifts: number[];

  constructor(network: Network, table: ReadingTable, { reading, readings }: Receiver) {
    this.reading = reading;
    this.drifts = readings.map(
      (i) => 1 << (SET_SUM[table.readings[i].digits] - table.readings[i].sum + DRIFT_OFFSET),
    );
    this.drift = network.variable(2 * DRIFT_OFFSET + 1);
    this.watches = [reading, this.drift];
    network.add(this);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { reading, drifts } = this;
    let kept = 0;
    for (let w = 0; w < wordsFor(drifts.length); w++)
      for (let bits = words[reading + w]; bits; bits &= bits - 1) {
        const drift = drifts[w * 32 + lowest(bits)] & words[this.drift];
        if (!drift) store.narrowWord(reading, w, ~(bits & -bits));
        kept |= drift;
      }
    return store.narrow(this.drift, kept);
  }
}
