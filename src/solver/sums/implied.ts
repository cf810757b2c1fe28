// Sums that the rules imply but no single propagator sees. Each is safe because it is made only by adding and
// subtracting equations that hold: stated sums, and full houses, whose digits have a known total.
import { cellCount, type Cell } from '../../grid/board';
import { SET_SUM } from '../../grid/digits';
import { CELL_WORDS, cellSets, countCells, lowest } from '../../util/bits';
import type { Network } from '../network/network';
import { areasOf, cellsHash } from './areas';
import type { Equation } from './groups';

/** A longer sum prunes too little to pay for itself. */
const MOST_CELLS = 8;

/** The same equation with whole houses taken out, for as long as that leaves fewer cells. */
export function shortened(network: Network, equation: Equation): Equation | undefined {
  const { board, houses, digits } = network;
  if (equation.cells.length * 2 <= board.digits.length || network.peers.allDiffer(equation.cells))
    return undefined;
  const weights = new Float64Array(cellCount(board));
  equation.cells.forEach((cell, i) => (weights[cell] = equation.weights[i]));
  let { total } = equation;
  let changed = false;
  for (;;) {
    let best: readonly Cell[] | undefined;
    let bestGain = 0;
    let bestSign = 0;
    for (const house of houses) {
      let added = 0;
      let taken = 0;
      let absent = 0;
      for (const cell of house)
        if (weights[cell] === 1) added++;
        else if (weights[cell] === -1) taken++;
        else if (!weights[cell]) absent++;
      const gain = Math.max(added, taken) - absent;
      if (gain <= bestGain) continue;
      best = house;
      bestGain = gain;
      bestSign = added > taken ? 1 : -1;
    }
    if (!best) break;
    for (const cell of best) weights[cell] -= bestSign;
    total -= bestSign * SET_SUM[digits];
    changed = true;
  }
  if (!changed) return undefined;
  const cells: Cell[] = [];
  weights.forEach((weight, cell) => weight && cells.push(cell));
  return { cells, weights: cells.map((cell) => weights[cell]), total };
}

function cellsIn(word0: number, word1: number, word2: number): Cell[] {
  const cells: Cell[] = [];
  for (; word0; word0 &= word0 - 1) cells.push(lowest(word0));
  for (; word1; word1 &= word1 - 1) cells.push(32 + lowest(word1));
  for (; word2; word2 &= word2 - 1) cells.push(64 + lowest(word2));
  return cells;
}

/** Innies and outies: taking whole cages from an area leaves a sum over the few cells that stick in or out. */
export function leftovers(network: Network, equations: readonly Equation[]): Equation[] {
  const cages = equations.filter(
    ({ cells, weights }) => cells.length && weights.every((weight) => weight === 1),
  );
  if (cages.length === 0) return [];
  const bits = cellSets(cages.map(({ cells }) => cells));
  const found = new Map<number, Equation>();
  /** By cage: the round in which it is taken. First those wholly in the area, then those mostly, then the rest. */
  const rounds = new Uint8Array(cages.length);
  for (const area of areasOf(network)) {
    const { cells0, cells1, cells2 } = area;
    for (let i = 0, at = 0; i < cages.length; i++, at += CELL_WORDS) {
      const in0 = cells0 & bits[at],
        in1 = cells1 & bits[at + 1],
        in2 = cells2 & bits[at + 2];
      if (!(in0 | in1 | in2)) rounds[i] = 0;
      else if (in0 === bits[at] && in1 === bits[at + 1] && in2 === bits[at + 2]) rounds[i] = 1;
      else rounds[i] = 2 * countCells(in0, in1, in2) >= cages[i].cells.length ? 2 : 3;
    }
    let caged0 = 0,
      caged1 = 0,
      caged2 = 0;
    let { total } = area;
    for (let round = 1; round <= 3; round++) {
      const before = total;
      for (let i = 0, at = 0; i < cages.length; i++, at += CELL_WORDS) {
        if (rounds[i] !== round || (caged0 & bits[at]) | (caged1 & bits[at + 1]) | (caged2 & bits[at + 2]))
          continue;
        caged0 |= bits[at];
        caged1 |= bits[at + 1];
        caged2 |= bits[at + 2];
        total -= cages[i].total;
      }
      if (total === before || countCells(cells0 ^ caged0, cells1 ^ caged1, cells2 ^ caged2) > MOST_CELLS)
        continue;
      const key = cellsHash(cells0 ^ caged0, cells1 ^ caged1, cells2 ^ caged2);
      if (found.has(key)) continue;
      const innies = cellsIn(cells0 & ~caged0, cells1 & ~caged1, cells2 & ~caged2);
      const cells = innies.concat(cellsIn(caged0 & ~cells0, caged1 & ~cells1, caged2 & ~cells2));
      found.set(key, { cells, weights: cells.map((_, i) => (i < innies.length ? 1 : -1)), total });
    }
  }
  return [...found.values()];
}
