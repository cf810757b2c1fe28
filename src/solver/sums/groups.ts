import type { Sum } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { CELL_WORDS, lowest } from '../../util/bits';
import type { Network } from '../network/network';
import type { Peers } from '../network/peers';

export type Equation = Pick<Sum, 'cells' | 'weights' | 'total'>;

/** Cells of one weight in a sum that all see each other. Ascending. */
export interface Group {
  cells: Cell[];
  weight: number;
}

/** The first cell of a set, and each later one that sees all those before it. */
function groupFrom({ bits }: Peers, seen0: number, seen1: number, seen2: number): Cell[] {
  const cells: Cell[] = [];
  while (seen0 | seen1 | seen2) {
    const cell = seen0 ? lowest(seen0) : seen1 ? 32 + lowest(seen1) : 64 + lowest(seen2);
    cells.push(cell);
    seen0 &= bits[cell * CELL_WORDS];
    seen1 &= bits[cell * CELL_WORDS + 1];
    seen2 &= bits[cell * CELL_WORDS + 2];
  }
  return cells;
}

/** Splits a set of cells into groups, quickly. None has more than nine cells, which could not all differ. */
export function addGroups(
  groups: Group[],
  peers: Peers,
  weight: number,
  left0: number,
  left1: number,
  left2: number,
): void {
  while (left0 | left1 | left2) {
    const cells = groupFrom(peers, left0, left1, left2);
    if (cells.length > 9) cells.length = 9;
    for (const cell of cells)
      if (cell < 32) left0 ^= 1 << cell;
      else if (cell < 64) left1 ^= 1 << cell;
      else left2 ^= 1 << cell;
    groups.push({ cells, weight });
  }
}

/** A longer sum is worth splitting with more care than `addGroups` takes. */
const MOST_BY_SIGHT = 9;

/** Makes groups of the largest shares that one house has of the cells, and gives the cells left over. */
function takeHouses(groups: Group[], { houses }: Network, weight: number, cells: Cell[]): Cell[] {
  while (cells.length > MOST_BY_SIGHT) {
    const left = cells;
    const share = houses
      .map((house) => house.filter((cell) => left.includes(cell)))
      .reduce((largest, each) => (each.length > largest.length ? each : largest), []);
    if (share.length < 4) break;
    groups.push({ cells: share.sort((a, b) => a - b), weight });
    cells = left.filter((cell) => !share.includes(cell));
  }
  return cells;
}

/** The heaviest first, and then the smallest. */
export function groupsOf(network: Network, { cells, weights }: Equation): Group[] {
  const groups: Group[] = [];
  weights.forEach((weight, first) => {
    if (weights.indexOf(weight) < first) return;
    const alike = cells.filter((_, i) => weights[i] === weight);
    const left = [0, 0, 0];
    for (const cell of takeHouses(groups, network, weight, alike)) left[cell >> 5] |= 1 << cell;
    addGroups(groups, network.peers, weight, left[0], left[1], left[2]);
  });
  return groups.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight) || a.cells.length - b.cells.length);
}
