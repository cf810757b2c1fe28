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

/** The heaviest first, and then the smallest. */
export function groupsOf(network: Network, { cells, weights }: Equation): Group[] {
  const groups: Group[] = [];
  for (let first = 0; first < cells.length; first++) {
    const weight = weights[first];
    if (weights.indexOf(weight) < first) continue;
    for (let i = first; i < cells.length; i++)
      if (weights[i] === weight) ungrouped[cells[i] >> 5] |= 1 << cells[i];
    addGroups(groups, network, weight, ungrouped);
  }
  if (groups.length < 2) return groups;
  return narrowed(network, groups).sort(
    (a, b) => Math.abs(b.weight) - Math.abs(a.weight) || a.cells.length - b.cells.length,
  );
}
