import { cellsOf, type Cell } from '../../grid/board';
import { CELL_WORDS, countCells, highest, lowBits, lowest } from '../../util/bits';
import type { Network } from '../network/network';
import type { Peers } from '../network/peers';
import type { Propagator, Store, Variable } from '../network/store';
import { areasOf, type Area } from '../sums/areas';
import { fill, leastOf } from '../sums/filling';
import type { DistinctCage } from './distinct-cage';

// A looser sum prunes too little to pay for itself.
const MOST_CELLS = 12;
const MOST_GROUPS = 6;
const MOST_UNKNOWN = 3;

/** Cells that all see each other, and the bounds on their total when last looked at. */
interface Group {
  cells: Cell[];
  sign: number;
  least: number;
  most: number;
}

/** The groups, each added or taken away, and so many cells that are not yet known, make the total. */
interface Leftover {
  groups: Group[];
  unknown: number;
  total: number;
}

/**
 * Innies and outies of cages whose shapes are still being found. From an area's total go the cages that must lie
 * within it, and the settled ones that mostly do. Safe because the cages do not overlap, so what is left is the total
 * of the area's other cells, less that of the cells that stick out.
 */
export class Leftovers implements Propagator {
  readonly watches: Variable[];
  readonly cost = 9;
  readonly idempotent = true;
  private readonly peers: Peers;
  private readonly areas: Area[];
  /** Each cage's reach when last looked at. All that follows is worked out from these. */
  private readonly reaches: Int32Array;
  /** By area: the cages that go from it, whether one of those has changed, and what is left. */
  private readonly taken: Int32Array;
  private readonly isStale: Uint8Array;
  private readonly leftovers: (Leftover | undefined)[];

  constructor(
    network: Network,
    private readonly cages: readonly DistinctCage[],
    private readonly sums: readonly number[],
  ) {
    this.watches = [...cellsOf(network.board), ...cages.map(({ reach }) => reach)];
    this.peers = network.peers;
    this.areas = areasOf(network);
    this.reaches = new Int32Array(cages.length * CELL_WORDS);
    this.taken = new Int32Array(this.areas.length);
    this.isStale = new Uint8Array(this.areas.length);
    this.leftovers = this.areas.map(() => undefined);
  }

  propagate(store: Store): boolean {
    const { areas, taken, isStale, leftovers } = this;
    for (let cage = 0; cage < this.cages.length; cage++) this.track(store.words, cage);
    // After a change the cheaper propagators go first, and this one is woken again.
    for (let i = 0; i < areas.length && store.changed.isEmpty(); i++) {
      if (isStale[i]) leftovers[i] = this.leftoverOf(areas[i], taken[i]);
      isStale[i] = 0;
      const leftover = leftovers[i];
      if (leftover && !this.hold(store, leftover)) return false;
    }
    return true;
  }

  private track(words: Int32Array, cage: number): void {
    const { areas, reaches, taken } = this;
    const { reach, size } = this.cages[cage];
    const at = cage * CELL_WORDS;
    const reach0 = words[reach],
      reach1 = words[reach + 1],
      reach2 = words[reach + 2];
    if (reach0 === reaches[at] && reach1 === reaches[at + 1] && reach2 === reaches[at + 2]) return;
    reaches[at] = reach0;
    reaches[at + 1] = reach1;
    reaches[at + 2] = reach2;
    const settled = countCells(reach0, reach1, reach2) === size;
    const own = 1 << cage;
    for (let i = 0; i < areas.length; i++) {
      const out0 = reach0 & ~areas[i].cells0,
        out1 = reach1 & ~areas[i].cells1,
        out2 = reach2 & ~areas[i].cells2;
      const goes = settled ? 2 * countCells(out0, out1, out2) < size : !(out0 | out1 | out2);
      if (goes || taken[i] & own) this.isStale[i] = 1;
      taken[i] = goes ? taken[i] | own : taken[i] & ~own;
    }
  }

  private leftoverOf({ cells0, cells1, cells2, size, total }: Area, cages: number): Leftover | undefined {
    if (!cages) return undefined;
    const { reaches } = this;
    let near0 = 0,
      near1 = 0,
      near2 = 0;
    for (; cages; cages &= cages - 1) {
      const cage = lowest(cages);
      total -= this.sums[cage];
      size -= this.cages[cage].size;
      near0 |= reaches[cage * CELL_WORDS];
      near1 |= reaches[cage * CELL_WORDS + 1];
      near2 |= reaches[cage * CELL_WORDS + 2];
    }
    const outies = countCells(near0 & ~cells0, near1 & ~cells1, near2 & ~cells2);
    if (size + 2 * outies > MOST_CELLS) return undefined;
    // These are within the cages' reach, but will be left out of them.
    const unknown = size + outies - countCells(cells0 & ~near0, cells1 & ~near1, cells2 & ~near2);
    if (unknown > MOST_UNKNOWN) return undefined;
    const groups: Group[] = [];
    this.addGroups(groups, 1, cells0 & ~near0, cells1 & ~near1, cells2 & ~near2);
    this.addGroups(groups, -1, near0 & ~cells0, near1 & ~cells1, near2 & ~cells2);
    return groups.length + unknown > MOST_GROUPS ? undefined : { groups, unknown, total };
  }

  private addGroups(groups: Group[], sign: number, left0: number, left1: number, left2: number): void {
    const { bits } = this.peers;
    while (left0 | left1 | left2) {
      const cells: Cell[] = [];
      for (let seen0 = left0, seen1 = left1, seen2 = left2; seen0 | seen1 | seen2;) {
        const cell = seen0 ? lowest(seen0) : seen1 ? 32 + lowest(seen1) : 64 + lowest(seen2);
        if (seen0) left0 ^= 1 << cell;
        else if (seen1) left1 ^= 1 << cell;
        else left2 ^= 1 << cell;
        cells.push(cell);
        seen0 &= bits[cell * CELL_WORDS];
        seen1 &= bits[cell * CELL_WORDS + 1];
        seen2 &= bits[cell * CELL_WORDS + 2];
      }
      groups.push({ cells, sign, least: 0, most: 0 });
    }
  }

  private hold(store: Store, { groups, unknown, total }: Leftover): boolean {
    // How far the total is above the least that the cells can make, and below the most.
    let rise = total - unknown;
    let fall = 9 * unknown - total;
    for (const group of groups) {
      if (!measure(store.words, group)) return false;
      rise -= group.sign > 0 ? group.least : -group.most;
      fall += group.sign > 0 ? group.most : -group.least;
    }
    if (rise < 0 || fall < 0) return false;
    for (const { cells, sign, least, most } of groups) {
      const up = sign > 0 ? rise : fall;
      const down = sign > 0 ? fall : rise;
      if (Math.min(up, down) >= Math.min(most - least, 8)) continue;
      const base = leastOf(cells.length);
      const totals = lowBits(least + up - base + 1) & ~lowBits(most - down - base);
      if (!fill(store, this.peers, cells, totals)) return false;
      if (!store.changed.isEmpty()) break;
    }
    return true;
  }
}

/** Bounds a group's total: each cell takes the lowest digit, from its own up, that none has taken, or the highest. */
function measure(words: Int32Array, group: Group): boolean {
  let lows = 0;
  let highs = 0;
  group.least = group.most = group.cells.length;
  for (const cell of group.cells) {
    const low = lowest(-(words[cell] & -words[cell]) & ~lows);
    const high = highest(((2 << highest(words[cell])) - 1) & ~highs);
    if (high < 0) return false;
    lows |= 1 << low;
    highs |= 1 << high;
    group.least += low;
    group.most += high;
  }
  return true;
}
