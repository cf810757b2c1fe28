// Sums that the rules imply but no single propagator sees. Each is safe because it is made only by adding and
// subtracting equations that hold: stated sums, and full houses, whose digits have a known total.
import type { Cell } from '../../grid/board';
import { cellSets, countBits, lowest } from '../../util/bits';
import { range } from '../../util/lists';
import type { Network } from '../network/network';
import { areasOf, cellsHash } from './areas';
import type { Equation } from './groups';

/** A longer sum prunes too little to pay for itself. */
const MOST_CELLS = 8;

/** Adds the cells of one set that another lacks. */
function addBeyond(cells: Cell[], set: readonly number[], other: readonly number[]): void {
  for (let w = 0; w < set.length; w++)
    for (let bits = set[w] & ~other[w]; bits; bits &= bits - 1) cells.push(32 * w + lowest(bits));
}

/** Innies and outies: taking whole cages from an area leaves a sum over the few cells that stick in or out. */
export function leftovers(network: Network, equations: readonly Equation[]): Equation[] {
  const cages = equations.filter(
    ({ cells, weights }) => cells.length && weights.every((weight) => weight === 1),
  );
  if (cages.length === 0) return [];
  const { width } = network.peers;
  const bits = cellSets(
    cages.map(({ cells }) => cells),
    width,
  );
  const anyCage = range(width).fill(0);
  for (let at = 0; at < bits.length; at++) anyCage[at % width] |= bits[at];
  const found = new Map<number, Equation>();
  /** By cage: how many of its cells the area has. */
  const inside = range(cages.length).fill(0);
  /** The cages that have any, and the round in which each is taken. */
  const meeting = range(cages.length);
  const rounds = range(cages.length);
  const caged = range(width);
  const left = range(width);
  for (const area of areasOf(network)) {
    const { cells } = area;
    let uncaged = 0;
    for (let w = 0; w < width; w++) uncaged += countBits(cells[w] & ~anyCage[w]);
    if (uncaged > MOST_CELLS) continue;
    for (let w = 0; w < width; w++) {
      const word = cells[w];
      caged[w] = 0;
      for (let i = 0, at = w; word && i < cages.length; i++, at += width)
        if (word & bits[at]) inside[i] += countBits(word & bits[at]);
    }
    // First the cages that are wholly in the area, then those that are mostly, then the rest.
    let met = 0;
    for (let i = 0; i < cages.length; i++) {
      if (!inside[i]) continue;
      const size = cages[i].cells.length;
      rounds[met] = inside[i] === size ? 1 : 2 * inside[i] >= size ? 2 : 3;
      meeting[met++] = i;
      inside[i] = 0;
    }
    let { total } = area;
    for (let round = 1; round <= 3; round++) {
      const before = total;
      for (let n = 0; n < met; n++) {
        if (rounds[n] !== round) continue;
        const at = meeting[n] * width;
        let shared = 0;
        for (let w = 0; w < width; w++) shared |= caged[w] & bits[at + w];
        if (shared) continue;
        for (let w = 0; w < width; w++) caged[w] |= bits[at + w];
        total -= cages[meeting[n]].total;
      }
      if (total === before) continue;
      let count = 0;
      for (let w = 0; w < width; w++) count += countBits((left[w] = cells[w] ^ caged[w]));
      if (count > MOST_CELLS) continue;
      const key = cellsHash(left);
      if (found.has(key)) continue;
      const ends: Cell[] = [];
      addBeyond(ends, cells, caged);
      const innies = ends.length;
      addBeyond(ends, caged, cells);
      found.set(key, { cells: ends, weights: ends.map((_, i) => (i < innies ? 1 : -1)), total });
    }
  }
  return [...found.values()];
}
