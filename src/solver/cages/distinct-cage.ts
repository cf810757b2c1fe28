import type { Cell } from '../../grid/board';
import { ALL_DIGITS, SET_SIZE, SET_SUM, type DigitSet } from '../../grid/digits';
import type { Condition } from '../network/any-of';
import { bitsWhere, CELL_WORDS, cellSets, isSingle, lowest, wordsFor, type Bits } from '../../util/bits';
import type { Network } from '../network/network';
import { fittingSets, hallTable, NO_CELL, seatedAt, seatLarge, seatSmall, SMALL_CAGE } from './seating';
import type { Propagator, Store, Variable } from '../network/store';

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

// Scratch space, so that propagation allocates nothing.
/** By cell: the candidates that no pair has used yet. */
const unused = new Int32Array(81);
const usedSets = new Int32Array(4);
const seats = new Int32Array(9);

/**
 * One cage of different digits: it takes one of its shapes, and fills it with one of its digit sets.
 *
 * Pairs of a shape and a set are tried against the cells' candidates. Safe because only what no pair uses is
 * removed: a shape, a set, or a candidate of a cell that every shape holds. A digit in every set is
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
  private readonly shapeWords: number;
  private readonly setWords: number;
  private readonly hall: Int32Array;
  private readonly peers: Bits;

  constructor(
    network: Network,
    readonly shapes: readonly Cell[][],
    readonly sets: readonly DigitSet[],
  ) {
    this.size = shapes[0]?.length ?? 0;
    this.shape = network.variable(shapes.length, 'shape');
    this.set = network.variable(sets.length, 'aid');
    this.inside = network.variable(CELL_WORDS * 32);
    this.outside = network.variable(CELL_WORDS * 32);
    this.shapeCells = new Uint8Array(shapes.length * this.size);
    shapes.forEach((cells, i) => this.shapeCells.set(cells, i * this.size));
    this.reach = Int32Array.from(new Set(this.shapeCells));
    this.shapeBits = cellSets(shapes);
    this.shapeWords = wordsFor(shapes.length);
    this.setWords = wordsFor(sets.length);
    this.setDigits = Int32Array.from(sets);
    this.peers = network.peers;
    this.watches = [...this.reach, this.shape, this.set, this.inside, this.outside];
    this.cost = shapes.length > 1 ? 3 : 1;
    this.hall = hallTable(sets.filter((set) => SET_SIZE[set] <= SMALL_CAGE));
    if (shapes.length === 1) {
      network.restrict(
        this.outside,
        this.shapeBits.map((word) => ~word),
      );
    }
    network.add(this);
  }

  sumIs(sum: number): Condition {
    return { variable: this.set, values: bitsWhere(this.sets, (set) => SET_SUM[set] === sum) };
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { reach, set, setWords, outside } = this;
    // Only a cell that every shape holds can lose a candidate, so go round again when there are more of them.
    for (let again = true; again;) {
      const loose0 = words[outside],
        loose1 = words[outside + 1],
        loose2 = words[outside + 2];
      for (let w = 0; w < setWords; w++) usedSets[w] = 0;
      for (let i = 0; i < reach.length; i++)
        unused[reach[i]] = store.allows(outside, reach[i]) ? 0 : words[reach[i]];
      if (!this.fitShapes(store)) return false;
      again = loose0 !== words[outside] || loose1 !== words[outside + 1] || loose2 !== words[outside + 2];
    }

    let held = ALL_DIGITS;
    for (let w = 0; w < setWords; w++) {
      store.narrowWord(set, w, usedSets[w]);
      for (let bits = usedSets[w]; bits && held; bits &= bits - 1)
        held &= this.setDigits[w * 32 + lowest(bits)];
    }
    for (let i = 0; i < reach.length; i++) {
      const cell = reach[i];
      if (store.allows(outside, cell)) continue;
      store.narrow(cell, ~unused[cell]);
      // The houses clear the peers of a placed digit.
      if (isSingle(words[cell])) held &= ~words[cell];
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

  /** Keeps the shapes that some set fits, and notes which cells they leave in doubt. */
  private fitShapes(store: Store): boolean {
    const { words } = store;
    const { shapeBits, inside, outside } = this;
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
        const at = shape * this.size;
        if (!(this.size <= SMALL_CAGE ? this.fitSmall(words, at) : this.fitLarge(words, at))) continue;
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
    store.narrowWord(inside, 0, some0);
    store.narrowWord(inside, 1, some1);
    store.narrowWord(inside, 2, some2);
    store.narrowWord(outside, 0, ~all0);
    store.narrowWord(outside, 1, ~all1);
    store.narrowWord(outside, 2, ~all2);
    return (some0 | some1 | some2) !== 0;
  }

  private fitSmall(words: Int32Array, at: number): boolean {
    const { size, shapeCells, setDigits } = this;
    // A smaller cage is made up to four with a cell that asks nothing.
    const cellA = shapeCells[at];
    const cellB = shapeCells[size > 1 ? at + 1 : at];
    const cellC = shapeCells[size > 2 ? at + 2 : at];
    const cellD = shapeCells[size > 3 ? at + 3 : at];
    const a = words[cellA];
    const b = size > 1 ? words[cellB] : NO_CELL;
    const c = size > 2 ? words[cellC] : NO_CELL;
    const d = size > 3 ? words[cellD] : NO_CELL;
    let fits = 0;
    for (let w = 0; w < this.setWords; w++) {
      if (!words[this.set + w]) continue;
      const fitting = words[this.set + w] & fittingSets(this.hall, w, a, b, c, d);
      usedSets[w] |= fitting;
      fits |= fitting;
      let left = unused[cellA] | unused[cellB] | unused[cellC] | unused[cellD];
      for (let bits = fitting; bits && left; bits &= bits - 1) {
        const digits = setDigits[w * 32 + lowest(bits)];
        if (!(digits & left)) continue;
        const seated = seatSmall(digits, size, a, b, c, d);
        left =
          (unused[cellA] &= ~seatedAt(digits, seated, 0)) |
          (unused[cellB] &= ~seatedAt(digits, seated, 1)) |
          (unused[cellC] &= ~seatedAt(digits, seated, 2)) |
          (unused[cellD] &= ~seatedAt(digits, seated, 3));
      }
    }
    return fits !== 0;
  }

  private fitLarge(words: Int32Array, at: number): boolean {
    const { size, shapeCells } = this;
    let fits = false;
    for (let w = 0; w < this.setWords; w++)
      for (let bits = words[this.set + w]; bits; bits &= bits - 1) {
        for (let k = 0; k < size; k++) seats[k] = words[shapeCells[at + k]];
        if (!seatLarge(this.setDigits[w * 32 + lowest(bits)], seats, size)) continue;
        fits = true;
        usedSets[w] |= bits & -bits;
        for (let k = 0; k < size; k++) unused[shapeCells[at + k]] &= ~seats[k];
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
      if (!(store.words[cell] & digit) || !store.allows(this.inside, cell)) continue;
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
