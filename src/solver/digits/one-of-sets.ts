import type { Cell } from '../../grid/board';
import { ALL_DIGITS, MOST_DIGITS, type DigitSet } from '../../grid/digits';
import { isSingle, lowest, oneIfZero, wordsFor } from '../../util/bits';
import type { Network, Purpose } from '../network/network';
import type { Peers } from '../network/peers';
import type { Propagator, Store, Variable } from '../network/store';
import { FEW_CELLS, fewCellsFor, hasTwoEach, seatFew, seatMany } from './seating';

// Scratch space, so that propagation allocates nothing.
const open = new Int32Array(MOST_DIGITS);
const candidates = new Int32Array(MOST_DIGITS);
const supported = new Int32Array(MOST_DIGITS);

/**
 * Cells that all see each other hold the digits of one of some sets. Safe because a set goes only when the cells cannot
 * seat it, or it lacks a digit that a house has nowhere else; and a candidate only when no set left uses it. A digit of
 * every set is somewhere in the cells.
 */
export class OneOfSets implements Propagator {
  readonly watches: Variable[];
  readonly cost: number;
  readonly idempotent = true;
  readonly thorough = true;
  /** Its values index `sets`. */
  private readonly set: Variable;
  private readonly peers: Peers;
  private readonly digits: DigitSet;
  /** Up to this many cells are seated exactly. */
  private readonly few: number;
  /** Of each house that has two of the cells or more: its other cells. To watch them too would cost more than it finds. */
  private readonly rests: Cell[][];
  /** Where the store has the digits that were last confined to the cells, and then how many places each had. */
  private readonly confined: number;

  constructor(
    network: Network,
    private readonly cells: readonly Cell[],
    private readonly sets: readonly DigitSet[],
    purpose?: Purpose,
    worth?: number,
  ) {
    this.set = network.variable(sets.length, purpose, worth);
    this.watches = [...cells, this.set];
    this.cost = cells.length > FEW_CELLS ? 2 : 1;
    this.peers = network.peers;
    this.digits = network.digits;
    this.few = fewCellsFor(network.digits);
    this.confined = network.reserve(2, () => 0);
    this.rests = sets.length > 1 ? network.houseIndex.rests(cells) : [];
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { cells, sets, set, few } = this;
    let placed = 0;
    let offered = 0;
    let twice = 0;
    let count = 0;
    for (let i = 0; i < cells.length; i++) {
      const each = words[cells[i]];
      const isPlaced = oneIfZero(each & (each - 1));
      twice |= offered & each;
      offered |= each;
      placed |= each & -isPlaced;
      open[count] = cells[i];
      supported[count] = 0;
      candidates[count] = each;
      count += 1 - isPlaced;
    }
    const needed = isSingle(words[set]) ? placed : placed | this.lockedIn(words);
    let held = ALL_DIGITS;
    let unforced = 0;
    let left = 0;
    for (let w = 0; w < wordsFor(sets.length); w++) {
      let kept = 0;
      for (let bits = words[set + w]; bits; bits &= bits - 1) {
        const digits = sets[w * 32 + lowest(bits)];
        if ((needed & ~digits) | (digits & ~offered)) continue;
        const rest = digits ^ placed;
        if (!(rest & ~twice) && hasTwoEach(rest, candidates, count)) unforced |= rest;
        else if (
          count > few
            ? !seatMany(rest, candidates, count, supported)
            : !seatFew(rest, candidates, count, supported)
        )
          continue;
        kept |= bits & -bits;
        held &= rest;
      }
      store.narrowWord(set, w, kept);
      left |= kept;
    }
    if (!left) return false;
    for (let i = 0; i < count; i++) store.narrow(open[i], (supported[i] |= candidates[i] & unforced));
    return !held || this.peers.confine(store, this.moved(words, held, count), open, count);
  }

  /** The `held` digits that are new, or have lost a place. Places are counted modulo four, since a miss is harmless. */
  private moved(words: Int32Array, held: DigitSet, count: number): DigitSet {
    let ones = 0;
    let twos = 0;
    for (let i = 0; i < count; i++) {
      twos ^= ones & supported[i];
      ones ^= supported[i];
    }
    const before = words[this.confined];
    const counts = ones | (twos << MOST_DIGITS);
    const changed = words[this.confined + 1] ^ counts;
    words[this.confined] = held;
    words[this.confined + 1] = counts;
    return held & (~before | changed | (changed >>> MOST_DIGITS));
  }

  /** The digits that some house has only in these cells. */
  private lockedIn(words: Int32Array): DigitSet {
    const { rests } = this;
    let locked = 0;
    for (let i = 0; i < rests.length; i++) {
      const rest = rests[i];
      let elsewhere = 0;
      for (let k = 0; k < rest.length; k++) elsewhere |= words[rest[k]];
      locked |= ~elsewhere;
    }
    return locked & this.digits;
  }
}
