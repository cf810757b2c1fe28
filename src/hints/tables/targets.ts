// Where the notes let a pigeon cage's readings land.
import type { Cell } from '../../grid/board';
import { has } from '../../grid/digits';
import { allowsTarget } from '../../puzzle/cage-state';
import type { Cage, CageId } from '../../puzzle/cages';
import type { Reading } from '../../puzzle/facts';
import { roleDigits, type SpeltReading } from '../../puzzle/readings';
import type { Knowledge } from '../knowledge/knowledge';
import { sumSetOf, type SumSet } from '../knowledge/loop-sums';

function notedSumSet(k: Knowledge, id: CageId): SumSet {
  const { sums } = k.notes[id];
  return sums ? sumSetOf(sums) : -1;
}

/** The cells of `to` that the arrows noted for `from` let it point at. */
export function targetCells(k: Knowledge, from: CageId, to: CageId): readonly Cell[] {
  const own = k.notes[from];
  const { reach } = k.notes[to];
  if (own.target === undefined && !own.ends && !own.missed.length) return reach;
  return reach.filter((cell) => allowsTarget(own, to, cell));
}

/** Whether the board lets this reading of `from` point into `to`. */
export const pointsInto = (k: Knowledge, from: CageId, to: CageId, { target, sum }: Reading): boolean =>
  k.notes[from].successors.includes(to) &&
  (notedSumSet(k, to) & (1 << sum)) !== 0 &&
  targetCells(k, from, to).includes(target);

/** The cage's cells with noted roles. Where declarations overlap, a role may be played in either, so none counts. */
export function cellsWithRoles(k: Knowledge, cage: Cage): Cell[] {
  if (!k.roles.size || k.cages.some(({ kind, rule }) => kind === 'pigeon' && rule !== cage.rule)) return [];
  return k.notes[cage.id].known.filter((cell) => k.roles.has(cell));
}

/** Those of the readings that name a cell and a sum that some possible next cage can have. */
export function possibleReadings(
  k: Knowledge,
  cage: Cage,
  readings: readonly SpeltReading[],
): SpeltReading[] {
  const { successors, struckReadings } = k.notes[cage.id];
  const sumsAt = k.digits.slice().fill(0);
  for (const next of successors) {
    const sums = notedSumSet(k, next);
    for (const cell of targetCells(k, cage.id, next)) sumsAt[cell] |= sums;
  }
  for (const { target, sum } of struckReadings) sumsAt[target] &= ~sumSetOf([sum]);
  let open = readings.filter(({ target, sum }) => sumsAt[target] & (1 << sum));
  for (const cell of cellsWithRoles(k, cage))
    open = open.filter((reading) =>
      k.roles.get(cell)?.some((role) => has(k.candidates[cell], roleDigits(k.board, reading)[role])),
    );
  return open;
}

/** By cage: the sums that the readings spell while pointing into it. */
export function speltSums(k: Knowledge, cage: Cage, readings: readonly Reading[]): SumSet[] {
  if (cage.kind !== 'pigeon') return [];
  const sumsAt = k.digits.slice().fill(0);
  for (const { target, sum } of readings) sumsAt[target] |= 1 << sum;
  const spelt = k.cages.map(() => 0);
  for (const next of k.notes[cage.id].successors) {
    for (const cell of targetCells(k, cage.id, next)) spelt[next] |= sumsAt[cell];
    spelt[next] &= notedSumSet(k, next);
  }
  return spelt;
}
