import { type Cell } from '../puzzle/board';
import { ALL_DIGITS, SET_SUM, type DigitSet } from '../puzzle/digits';
import type { Condition } from './any-of';
import { bitsWhere, CELL_WORDS, cellSets, isSingle, lowest, wordsFor, type Bits } from './bits';
import type { Network } from './network';
import { prepareSmallSet, seatedAt, seatLarge, seatSmall, SMALL_CAGE } from './seating';
import type { Propagator, Store, Variable } from './store';

/** What a cage of any rule offers to the player's notes and to the reader of a solution. */
export interface CageVariables {
  /** Its values index `shapes`. */
  readonly shape: Variable;
  readonly shapes: readonly Cell[][];
  /** Its values index `sets`. */
  readonly set: Variable;
  readonly sets: readonly DigitSet[];
  sumIs(sum: number): Condition;
}

/** Scratch space, so that propagation allocates nothing. */
const supported = new Int32Array(81);
const liveSets = new Int32Array(128);
const seats = new Int32Array(9);

/**
 * One cage of different digits: it takes one of its shapes, and fills it with one of its digit sets.
 *
 * Every pair of a shape and a set is tried against the cells' candidates. Safe because only what no pair
 * uses is removed: a shape, a set, or a candidate of a cell that every shape holds. A digit in every set is
 * somewhere in the cage, so it also leaves any cell that sees all the places left for it.
 */
export class DistinctCage implements CageVariables, Propagator {
  readonly shape: Variable;
  readonly set: Variable;
  /** The cells that may be in the cage, and those that may be out of it. */
  readonly inside: Variable;
  readonly outside: Variable;
  readonly watches: Variable[];
  readonly cost: number;
  readonly idempotent = true;
  private readonly size: number;
  /** The cells of any shape. */
  private readonly reach: Int32Array;
  private readonly shapeCells: Uint8Array;
  private readonly shapeBits: Bits;
  private readonly setDigits: Int32Array;
  private readonly keptSets: Bits;
  private readonly shapeWords: number;
  private readonly peers: Bits;

  constructor(
    network: Network,
    readonly shapes: readonly Cell[][],
    readonly sets: readonly DigitSet[],
  ) {
    this.size = shapes[0]?.length ?? 0;
    this.shape = network.variable(shapes.length, 'drawing');
    this.set = network.variable(sets.length, 'aid');
    this.inside = network.variable(CELL_WORDS * 32);
    this.outside = network.variable(CELL_WORDS * 32);
    this.shapeCells = new Uint8Array(shapes.length * this.size);
    shapes.forEach((cells, i) => this.shapeCells.set(cells, i * this.size));
    this.reach = Int32Array.from(new Set(this.shapeCells));
    this.shapeBits = cellSets(shapes);
    this.shapeWords = wordsFor(shapes.length);
    this.setDigits = Int32Array.from(sets);
    this.keptSets = new Int32Array(wordsFor(sets.length));
    this.peers = network.peers;
    this.watches = [...this.reach, this.shape, this.set, this.inside, this.outside];
    this.cost = shapes.length > 1 ? 3 : 1;
    if (this.size <= SMALL_CAGE) sets.forEach(prepareSmallSet);
    if (shapes.length === 1) network.notePeers(shapes[0]);
  }

  sumIs(sum: number): Condition {
    return { variable: this.set, values: bitsWhere(this.sets, (set) => SET_SUM[set] === sum) };
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { reach, shapeBits, keptSets, setDigits, inside, outside } = this;
    let setCount = 0;
    for (let w = 0; w < keptSets.length; w++) {
      keptSets[w] = 0;
      for (let bits = words[this.set + w]; bits; bits &= bits - 1)
        liveSets[setCount++] = w * 32 + lowest(bits);
    }
    for (let i = 0; i < reach.length; i++) supported[reach[i]] = 0;

    let some0 = 0,
      some1 = 0,
      some2 = 0;
    let all0 = -1,
      all1 = -1,
      all2 = -1;
    for (let w = 0; w < this.shapeWords; w++) {
      let kept = 0;
      for (let bits = words[this.shape + w]; bits; bits &= bits - 1) {
        const shape = w * 32 + lowest(bits);
        const s0 = shapeBits[shape * 3],
          s1 = shapeBits[shape * 3 + 1],
          s2 = shapeBits[shape * 3 + 2];
        if ((s0 & ~words[inside]) | (s1 & ~words[inside + 1]) | (s2 & ~words[inside + 2])) continue;
        if (~((s0 | words[outside]) & (s1 | words[outside + 1]) & (s2 | words[outside + 2]))) continue;
        if (
          !(this.size <= SMALL_CAGE
            ? this.fitSmall(words, shape, setCount)
            : this.fitLarge(words, shape, setCount))
        )
          continue;
        kept |= bits & -bits;
        some0 |= s0;
        some1 |= s1;
        some2 |= s2;
        all0 &= s0;
        all1 &= s1;
        all2 &= s2;
      }
      store.narrowWord(this.shape, w, kept);
    }
    if (!store.narrowAll(this.set, keptSets)) return false;
    store.narrowWord(inside, 0, some0);
    store.narrowWord(inside, 1, some1);
    store.narrowWord(inside, 2, some2);
    store.narrowWord(outside, 0, ~all0);
    store.narrowWord(outside, 1, ~all1);
    store.narrowWord(outside, 2, ~all2);

    let placed = 0;
    for (let i = 0; i < reach.length; i++) {
      const cell = reach[i];
      if (store.allows(outside, cell)) continue;
      store.narrow(cell, supported[cell]);
      if (isSingle(supported[cell])) placed |= supported[cell];
    }
    let held = ALL_DIGITS & ~placed;
    for (let i = 0; i < setCount && held; i++) {
      const set = liveSets[i];
      if (keptSets[set >> 5] & (1 << set)) held &= setDigits[set];
    }
    for (; held; held &= held - 1) if (!this.clearPeers(store, held & -held)) return false;
    return true;
  }

  /** Keeps the shapes that hold at least one of these cells. */
  requireOneOf(store: Store, cells: Bits): boolean {
    const { shapeBits } = this;
    let left = 0;
    for (let w = 0; w < this.shapeWords; w++) {
      let kept = 0;
      for (let bits = store.words[this.shape + w]; bits; bits &= bits - 1) {
        const at = (w * 32 + lowest(bits)) * 3;
        if ((shapeBits[at] & cells[0]) | (shapeBits[at + 1] & cells[1]) | (shapeBits[at + 2] & cells[2]))
          kept |= bits & -bits;
      }
      store.narrowWord(this.shape, w, kept);
      left |= kept;
    }
    return left !== 0;
  }

  private fitSmall(words: Int32Array, shape: number, setCount: number): boolean {
    const { size, shapeCells, setDigits, keptSets } = this;
    const at = shape * size;
    const a = words[shapeCells[at]];
    const b = size > 1 ? words[shapeCells[at + 1]] : 0;
    const c = size > 2 ? words[shapeCells[at + 2]] : 0;
    const d = size > 3 ? words[shapeCells[at + 3]] : 0;
    let keptA = 0,
      keptB = 0,
      keptC = 0,
      keptD = 0;
    for (let i = 0; i < setCount; i++) {
      const set = liveSets[i];
      const digits = setDigits[set];
      const seated = seatSmall(digits, size, a, b, c, d);
      if (!seated) continue;
      keptSets[set >> 5] |= 1 << set;
      keptA |= seatedAt(digits, seated, 0);
      keptB |= seatedAt(digits, seated, 1);
      keptC |= seatedAt(digits, seated, 2);
      keptD |= seatedAt(digits, seated, 3);
    }
    supported[shapeCells[at]] |= keptA;
    if (size > 1) supported[shapeCells[at + 1]] |= keptB;
    if (size > 2) supported[shapeCells[at + 2]] |= keptC;
    if (size > 3) supported[shapeCells[at + 3]] |= keptD;
    return keptA !== 0;
  }

  private fitLarge(words: Int32Array, shape: number, setCount: number): boolean {
    const { size, shapeCells, setDigits, keptSets } = this;
    const at = shape * size;
    let fits = false;
    for (let i = 0; i < setCount; i++) {
      const set = liveSets[i];
      for (let k = 0; k < size; k++) seats[k] = words[shapeCells[at + k]];
      if (!seatLarge(setDigits[set], seats, size)) continue;
      fits = true;
      keptSets[set >> 5] |= 1 << set;
      for (let k = 0; k < size; k++) supported[shapeCells[at + k]] |= seats[k];
    }
    return fits;
  }

  /** Takes a digit that the cage holds from every cell that sees all its places there. */
  private clearPeers(store: Store, digit: DigitSet): boolean {
    const { reach, peers } = this;
    let seen0 = -1,
      seen1 = -1,
      seen2 = -1;
    for (let i = 0; i < reach.length; i++) {
      const cell = reach[i];
      if (!(supported[cell] & digit)) continue;
      seen0 &= peers[cell * 3];
      seen1 &= peers[cell * 3 + 1];
      seen2 &= peers[cell * 3 + 2];
    }
    for (; seen0; seen0 &= seen0 - 1) if (!store.narrow(lowest(seen0), ~digit)) return false;
    for (; seen1; seen1 &= seen1 - 1) if (!store.narrow(32 + lowest(seen1), ~digit)) return false;
    for (; seen2; seen2 &= seen2 - 1) if (!store.narrow(64 + lowest(seen2), ~digit)) return false;
    return true;
  }
}

export function addCage(
  network: Network,
  shapes: readonly Cell[][],
  sets: readonly DigitSet[],
): DistinctCage {
  const cage = new DistinctCage(network, shapes, sets);
  network.add(cage);
  return cage;
}
