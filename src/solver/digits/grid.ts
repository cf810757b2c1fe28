import { cellCount, type Cell } from '../../grid/board';
import { MOST_DIGITS, subsetsOf, type DigitSet } from '../../grid/digits';
import { CELL_WORDS, isSingle, lowBits, lowest } from '../../util/bits';
import type { Network } from '../network/network';
import type { Peers } from '../network/peers';
import type { CellRules, Store } from '../network/store';
import type { Pairs } from './pairs';

/** A house takes this many entries in each table, whatever its size, and is named by the first. */
const HOUSE = MOST_DIGITS;

/** Set among a digit's places in a house once it is placed, since nothing more follows from them then. */
const PLACED = 1 << HOUSE;
const ALL_PLACES = PLACED - 1;

/** By a digit's places: 1 if they are so few that some cell may well see them all. */
const IS_FEW = new Uint8Array(2 * PLACED);
for (const count of [2, 3]) for (const places of subsetsOf(ALL_PLACES, count)) IS_FEW[places] = 1;

/**
 * What follows at once when a cell loses a candidate. A placed digit leaves its peers. A full house needs every
 * digit, so it is safe to put one in its last place there, and to take it from a cell that sees all its places.
 */
export class Grid implements CellRules {
  /** The store has the places left for a digit in a house at `places + house + digit`. */
  readonly places: number;
  /** At `house + place`: the cell there. */
  readonly cells: Int32Array;
  /** Where each cell's run begins in `housesOf` and `placesOf`, which give its houses and its place in each, as a bit. */
  readonly runs: Int32Array;
  readonly housesOf: Int32Array;
  private readonly placesOf: Int32Array;
  private readonly peers: Peers;
  /** Digits of houses that have few places left, each as `(house + digit) * PLACED + places`. */
  private readonly scarce: Int32Array;
  private scarceCount = 0;

  constructor(
    network: Network,
    private readonly pairs: Pairs,
  ) {
    const { board, houses, digits } = network;
    this.peers = network.peers;
    const every = lowBits(board.digits.length);
    this.places = network.reserve(houses.length * HOUSE, (i) => (digits & (1 << (i % HOUSE)) ? every : 0));
    this.cells = new Int32Array(houses.length * HOUSE);
    const runs = (this.runs = new Int32Array(cellCount(board) + 1));
    for (const house of houses) for (const cell of house) runs[cell]++;
    for (let cell = 1; cell < runs.length; cell++) runs[cell] += runs[cell - 1];
    this.housesOf = new Int32Array(runs[runs.length - 1]);
    this.placesOf = new Int32Array(this.housesOf.length);
    houses.forEach((house, index) => {
      for (let place = 0; place < house.length; place++) {
        const at = --runs[house[place]];
        this.cells[index * HOUSE + place] = house[place];
        this.housesOf[at] = index * HOUSE;
        this.placesOf[at] = 1 << place;
      }
    });
    // Each is noted with three places and with two, and one more entry is written to but not kept.
    this.scarce = new Int32Array(2 * this.cells.length + 1);
  }

  propagate(store: Store): boolean {
    const { changed } = store;
    for (let alive = true; alive;) {
      if (!changed.isEmpty()) alive = this.follow(store, changed.first(), changed.shift());
      else if (this.scarceCount) alive = this.point(store, this.scarce[--this.scarceCount]);
      else return true;
    }
    this.scarceCount = 0;
    return false;
  }

  private follow(store: Store, cell: Cell, lost: DigitSet): boolean {
    const { words } = store;
    const { peers, housesOf, placesOf, places, scarce } = this;
    const candidates = words[cell];
    if (!candidates) return false;
    const from = this.runs[cell];
    const to = this.runs[cell + 1];
    const { width } = peers;
    const holders = peers.holders + (cell >> 5);
    let count = this.scarceCount;
    for (; lost; lost &= lost - 1) {
      const digit = lowest(lost);
      words[holders + digit * width] &= ~(1 << cell);
      for (let i = from; i < to; i++) {
        const entry = housesOf[i] + digit;
        const left = (words[places + entry] &= ~placesOf[i]);
        if (isSingle(left)) {
          if (!(left & ALL_PLACES) || !store.narrow(this.cells[housesOf[i] + lowest(left)], 1 << digit))
            return false;
          continue;
        }
        // Written always and kept sometimes, which is much faster than a branch that cannot be predicted.
        scarce[count] = (entry << HOUSE) | left;
        count += IS_FEW[left];
      }
    }
    this.scarceCount = count;
    if (isSingle(candidates)) {
      const { bits } = peers;
      const first = cell * width;
      for (let i = from; i < to; i++) words[places + housesOf[i] + lowest(candidates)] |= PLACED;
      for (let at = first; at < first + width; at += CELL_WORDS)
        if (!peers.strike(store, candidates, bits[at], bits[at + 1], bits[at + 2], at - first)) return false;
    }
    return this.pairs.follow(store, cell);
  }

  private point(store: Store, noted: number): boolean {
    const entry = noted >> HOUSE;
    const left = noted & ALL_PLACES;
    if (store.words[this.places + entry] !== left) return true;
    const { cells, peers } = this;
    const { bits, width } = peers;
    const house = entry & -HOUSE;
    const digit = 1 << (entry - house);
    let from = 0;
    do {
      let seen0 = -1,
        seen1 = -1,
        seen2 = -1;
      for (let rest = left; rest; rest &= rest - 1) {
        const at = cells[house + lowest(rest)] * width + from;
        seen0 &= bits[at];
        seen1 &= bits[at + 1];
        seen2 &= bits[at + 2];
      }
      if (!peers.strike(store, digit, seen0, seen1, seen2, from)) return false;
    } while ((from += CELL_WORDS) < width);
    return this.pairs.confine(store, digit, cells, house, left);
  }
}
