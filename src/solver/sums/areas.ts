import { colOf, type Cell } from '../../grid/board';
import { SET_SUM } from '../../grid/digits';
import { CELL_WORDS, cellSets } from '../../util/bits';
import type { Network } from '../network/network';

/** Whole houses that do not overlap, so that the total of their digits is known. */
export interface Area {
  /** The three words of its set of cells. */
  cells0: number;
  cells1: number;
  cells2: number;
  size: number;
  total: number;
}

/** Tells sets of cells apart, all but always. Should two share one, an implied sum is only left out. */
export const cellsHash = (cells0: number, cells1: number, cells2: number): number =>
  (Math.imul(cells0 ^ (cells0 >>> 15), 0x9e3779b1) +
    Math.imul(cells1 ^ (cells1 >>> 15), 0x85ebca6b) +
    Math.imul(cells2, 0xc2b2ae35)) >>
  2;

/** On an ordinary board: every run of neighbouring rows, of columns, and of boxes across or down. */
export function areasOf({ board, houses, digits }: Network): Area[] {
  const side = board.digits.length;
  const column = (house: readonly Cell[]) => colOf(board, house[0]);
  // An ordinary board lists its boxes last. Any houses would be as safe.
  const downwards = board.houses
    .slice(2 * side)
    .filter((house) => house.length === side)
    .sort((a, b) => column(a) - column(b));
  const bits = cellSets([...houses, ...downwards]);
  const areas: Area[] = [];
  const known = new Set<number>();
  for (let first = 0; first < bits.length; first += CELL_WORDS) {
    let cells0 = 0,
      cells1 = 0,
      cells2 = 0;
    for (let at = first, count = 1; at < bits.length; at += CELL_WORDS, count++) {
      if ((cells0 & bits[at]) | (cells1 & bits[at + 1]) | (cells2 & bits[at + 2])) break;
      cells0 |= bits[at];
      cells1 |= bits[at + 1];
      cells2 |= bits[at + 2];
      const key = cellsHash(cells0, cells1, cells2);
      if (known.has(key)) continue;
      known.add(key);
      areas.push({ cells0, cells1, cells2, size: count * side, total: count * SET_SUM[digits] });
    }
  }
  return areas;
}
