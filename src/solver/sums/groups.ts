import type { Sum } from '../../constraints/constraint';
import { MAX_SIDE, type Cell } from '../../grid/board';
import { cellWordsFor, lowest, type Bits } from '../../util/bits';
import { range } from '../../util/lists';
import type { Network } from '../network/network';

export type Equation = Pick<Sum, 'cells' | 'weights' | 'total'>;

/** Cells of one weight in a sum that all see each other. Ascending. */
export interface Group {
  cells: Cell[];
  weight: number;
}

/** The groups, each times its weight, make the total. */
export interface GroupedSum {
  groups: Group[];
  total: number;
}

/**
 * Splits a set of cells into groups, quickly, and empties it. A group is the first cell left, and each later one that
 * sees all those before it, up to as many as could differ.
 */
export function addGroups(groups: Group[], { peers, top }: Network, weight: number, left: Bits): void {
  const { bits, width } = peers;
  for (let from = 0; from < width; from++)
    while (left[from]) {
      const cells: Cell[] = [];
      for (let w = from; w < width; w++) {
        let seen = left[w];
        for (let i = 0; i < cells.length; i++) seen &= bits[cells[i] * width + w];
        while (seen && cells.length < top) {
          const cell = 32 * w + lowest(seen);
          cells.push(cell);
          left[w] ^= 1 << cell;
          seen &= bits[cell * width + w];
        }
      }
      groups.push({ cells, weight });
    }
}

// Scratch space, which `addGroups` leaves empty.
const ungrouped = new Int32Array(cellWordsFor(MAX_SIDE ** 2));

/** The totals of a group must fit a word, and greater digits spread them further. */
function narrowed({ top }: Network, groups: Group[]): Group[] {
  if (top <= 9) return groups;
  const most = top <= 12 ? 3 : 2;
  return groups.flatMap(({ cells, weight }) =>
    range(Math.ceil(cells.length / most)).map((i) => ({
      cells: cells.slice(i * most, (i + 1) * most),
      weight,
    })),
  );
}

/** A longer sum is split by houses. As `addGroups` splits it, its bounds are so loose that a search can take seconds. */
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
  for (let first = 0; first < cells.length; first++) {
    const weight = weights[first];
    if (weights.indexOf(weight) < first) continue;
    let alike: Cell[] = [];
    for (let i = first; i < cells.length; i++) if (weights[i] === weight) alike.push(cells[i]);
    alike = takeHouses(groups, network, weight, alike);
    for (let i = 0; i < alike.length; i++) ungrouped[alike[i] >> 5] |= 1 << alike[i];
    addGroups(groups, network, weight, ungrouped);
  }
  if (groups.length < 2) return groups;
  return narrowed(network, groups).sort(
    (a, b) => Math.abs(b.weight) - Math.abs(a.weight) || a.cells.length - b.cells.length,
  );
}
