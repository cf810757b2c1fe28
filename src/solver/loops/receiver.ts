import { lowest, wordsFor } from '../../util/bits';
import type { DistinctCage } from '../cages/distinct-cage';
import type { Network } from '../network/network';
import type { Propagator, Store, Variable } from '../network/store';
import { SET_WORDS, type ReadingTable } from './reading-table';

/** Scratch space. */
const spelt = new Int32Array(SET_WORDS);

/**
 * The reading that a cage receives. Safe because each test is the rule itself: the reading lands on one of the
 * cage's cells and spells its sum, and the cage has no shape, sum or set that no reading reaches.
 */
export class Receiver implements Propagator {
  /** Its values index `readings`. */
  readonly reading: Variable;
  /** Those that land within the cage's reach, by their places in the table. */
  readonly readings: number[];
  /** What the cage's own digits add up to. */
  readonly sum: Variable;
  /** The set of digits in the cage that points here. */
  readonly spelling: Variable;
  readonly watches: Variable[];
  readonly cost = 4;
  readonly idempotent = true;
  /** The word that holds the sums that the cage's sets were last held to. */
  private readonly followed: number;
  /** Three numbers a reading: the shapes that hold its target, its sum as a bit, and its set. */
  private readonly needs: Int32Array;

  constructor(
    network: Network,
    private readonly table: ReadingTable,
    private readonly cage: DistinctCage,
  ) {
    this.readings = [];
    const needs: number[] = [];
    table.readings.forEach(({ target, sum }, i) => {
      const shapes = cage.shapesHolding(target, 0);
      if (!shapes) return;
      this.readings.push(i);
      needs.push(shapes, 1 << sum, table.set[i]);
    });
    this.needs = new Int32Array(needs);
    this.reading = network.variable(this.readings.length, 'aid');
    this.sum = cage.trackSum(network);
    this.followed = network.reserve(1, () => 0);
    this.spelling = network.variable(SET_WORDS * 32);
    this.watches = [cage.reach, this.reading, this.sum, this.spelling];
    network.add(this);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { needs, reading, spelling, cage } = this;
    const { making } = this.table;
    const openSums = words[this.sum];
    const openShapes = words[cage.shape];
    let shapes = 0;
    let sums = 0;
    spelt[0] = spelt[1] = spelt[2] = 0;
    for (let w = 0; w < wordsFor(this.readings.length); w++) {
      let lost = 0;
      for (let bits = words[reading + w]; bits; bits &= bits - 1) {
        const at = (w * 32 + lowest(bits)) * 3;
        const set = needs[at + 2];
        // All ones if the reading stands, or else none: much faster than a branch that cannot be predicted.
        const stands =
          (-(needs[at] & openShapes) &
            -(needs[at + 1] & openSums) &
            (words[spelling + (set >> 5)] << ~set)) >>
          31;
        shapes |= needs[at] & stands;
        sums |= needs[at + 1] & stands;
        spelt[set >> 5] |= (1 << set) & stands;
        lost |= bits & -bits & ~stands;
      }
      store.narrowWord(reading, w, ~lost);
    }
    if (!store.narrow(this.sum, sums)) return false;
    if (!store.narrow(cage.shape, shapes)) return false;
    store.narrowThree(spelling, spelt[0], spelt[1], spelt[2]);

    if (sums === words[this.followed]) return true;
    words[this.followed] = sums;
    let kept0 = 0,
      kept1 = 0,
      kept2 = 0;
    for (; sums; sums &= sums - 1) {
      const at = lowest(sums) * SET_WORDS;
      kept0 |= making[at];
      kept1 |= making[at + 1];
      kept2 |= making[at + 2];
    }
    return store.narrowThree(cage.set, kept0, kept1, kept2);
  }
}

/** One pigeon cage's variables. */
export interface PigeonVariables {
  cage: DistinctCage;
  received: Receiver;
  /** The cage that it points at, by its place in the declaration. */
  next: Variable;
}
