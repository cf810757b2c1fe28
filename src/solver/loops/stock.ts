import type { Board, Cell } from '../../grid/board';
import { bit, type Digit } from '../../grid/digits';
import {
  bitsWhere,
  CELL_WORDS,
  cellSets,
  countBits,
  highest,
  isSingle,
  lowBits,
  lowest,
  type Bits,
} from '../../util/bits';
import type { DistinctCage } from '../cages/distinct-cage';
import type { Network } from '../network/network';
import type { Peers } from '../network/peers';
import { LATE_COST, type Propagator, type Store, type Variable } from '../network/store';

/** The ways to cut the board into full houses that are easy to see: its rows, its columns and its boxes. */
export function coversOf({ houses, rows, cols, digits }: Board): Bits[] {
  const covers: (readonly Cell[])[][] = [];
  for (const house of houses) {
    const fitting = covers.find((cover) => !cover.flat().some((cell) => house.includes(cell)));
    if (fitting) fitting.push(house);
    else covers.push([house]);
  }
  return covers
    .filter(
      (cover) => cover.flat().length === rows * cols && cover.every(({ length }) => length === digits.length),
    )
    .map((cover) => cellSets(cover));
}

// Scratch space. By house, the cages that could take its copy; and by cage, the house that it is matched with.
const offering = new Int32Array(32);
const partner = new Int32Array(32);
let visited = 0;

function augment(house: number): boolean {
  for (let bits = offering[house]; (bits &= ~visited);) {
    const cage = lowest(bits);
    visited |= 1 << cage;
    if (partner[cage] >= 0 && !augment(partner[cage])) continue;
    partner[cage] = house;
    return true;
  }
  return false;
}

/**
 * How many cages hold a digit. Safe because the cages do not overlap, so each takes its copy from a different row, column
 * and box; and where they need the copy of every house that they reach, it is in one of their cells.
 */
export class Stock implements Propagator {
  readonly watches: Variable[];
  readonly cost = LATE_COST;
  readonly idempotent = false;
  private readonly holding: Bits;
  private readonly lacking: Bits;
  private readonly peers: Peers;

  constructor(
    network: Network,
    private readonly cages: readonly DistinctCage[],
    private readonly covers: readonly Bits[],
    readonly digit: Digit,
    /** How many of the cages hold the digit. */
    readonly count: Variable,
  ) {
    this.peers = network.peers;
    this.holding = bitsWhere(cages[0].sets, (set) => !!(set & bit(digit)));
    this.lacking = bitsWhere(cages[0].sets, (set) => !(set & bit(digit)));
    const places = new Set(cages.flatMap(({ reach, cells }) => [reach, ...cells]));
    this.watches = [count, ...cages.map(({ set }) => set), ...(covers.length ? places : [])];
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { cages, count, peers } = this;
    const digit = bit(this.digit);
    const holders = peers.holders + lowest(digit) * CELL_WORDS;
    // The cages that may hold it, and those that must.
    let may = 0;
    let must = 0;
    for (let i = 0; i < cages.length; i++) {
      if (store.meets(cages[i].set, this.holding)) may |= 1 << i;
      if (!store.meets(cages[i].set, this.lacking)) must |= 1 << i;
    }
    if (!store.narrow(count, lowBits(countBits(may) + 1) & ~lowBits(countBits(must)))) return false;
    for (const cover of this.covers) {
      let reached = 0;
      let matched = 0;
      partner.fill(-1);
      for (let house = 0, at = 0; at < cover.length; house++, at += CELL_WORDS) {
        const open0 = cover[at] & words[holders],
          open1 = cover[at + 1] & words[holders + 1],
          open2 = cover[at + 2] & words[holders + 2];
        let offers = 0;
        for (let bits = may; bits; bits &= bits - 1) {
          const { reach } = cages[lowest(bits)];
          if ((words[reach] & open0) | (words[reach + 1] & open1) | (words[reach + 2] & open2))
            offers |= bits & -bits;
        }
        offering[house] = offers;
        visited = 0;
        if (offers) reached++;
        if (augment(house)) matched++;
      }
      if (!store.narrow(count, lowBits(matched + 1))) return false;
      if (lowest(words[count]) < reached) continue;
      for (let house = 0, at = 0; at < cover.length; house++, at += CELL_WORDS) {
        if (!offering[house]) continue;
        let out0 = cover[at],
          out1 = cover[at + 1],
          out2 = cover[at + 2];
        for (let bits = offering[house]; bits; bits &= bits - 1) {
          const { reach } = cages[lowest(bits)];
          out0 &= ~words[reach];
          out1 &= ~words[reach + 1];
          out2 &= ~words[reach + 2];
        }
        if (!peers.strike(store, digit, out0, out1, out2)) return false;
        if (isSingle(offering[house]) && !store.narrowAll(cages[lowest(offering[house])].set, this.holding))
          return false;
      }
    }
    const isFull = highest(words[count]) === countBits(must);
    if (isFull || lowest(words[count]) === countBits(may))
      for (let bits = may & ~must; bits; bits &= bits - 1)
        if (!store.narrowAll(cages[lowest(bits)].set, isFull ? this.lacking : this.holding)) return false;
    return true;
  }
}
