import { cellsOf } from '../../grid/board';
import { CELL_WORDS, countCells, lowest } from '../../util/bits';
import type { Network } from '../network/network';
import type { Peers } from '../network/peers';
import type { Propagator, Store, Variable } from '../network/store';
import { areasOf, type Area } from '../sums/areas';
import { addGroups, type Group } from '../sums/groups';
import { LooseSum } from '../sums/loose-sum';
import type { DistinctCage } from './distinct-cage';

// A looser sum prunes too little to pay for itself.
const MOST_CELLS = 12;
const MOST_GROUPS = 8;
const MOST_UNKNOWN = 6;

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
  private readonly leftovers: (LooseSum | undefined)[];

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
      if (leftover && !leftover.propagate(store)) return false;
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

  private leftoverOf({ cells0, cells1, cells2, size, total }: Area, cages: number): LooseSum | undefined {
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
    addGroups(groups, this.peers, 1, cells0 & ~near0, cells1 & ~near1, cells2 & ~near2);
    addGroups(groups, this.peers, -1, near0 & ~cells0, near1 & ~cells1, near2 & ~cells2);
    return groups.length + unknown > MOST_GROUPS
      ? undefined
      : new LooseSum(this.peers, groups, total, unknown);
  }
}
