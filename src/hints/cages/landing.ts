import type { Knowledge } from '../knowledge/knowledge';
import { cagesText } from '../proof/phrases';
import { cellName, type Board, type Cell } from '../../grid/board';
import type { Cage, CageId } from '../../puzzle/cages';
import { has, setOf, type DigitSet } from '../../grid/digits';
import type { Reading } from '../../puzzle/facts';
import { ascending, range, unique } from '../../util/lists';
import { loopReadings, roleDigits, type SpeltReading } from '../../puzzle/readings';
import { allOf, oneOf, oneOfSums, rangesOf } from '../../util/words';

/** Pigeon sums as a mask, with bit `n` for the sum `n`. Four different digits never pass 30. */
export type SumSet = number;

const SUMS = range(31);

export const sumSetOf = (sums: readonly number[]): SumSet =>
  sums.reduce((set, sum) => (sum < SUMS.length ? set | (1 << sum) : set), 0);

export const sumsIn = (set: SumSet): number[] => SUMS.filter((sum) => set & (1 << sum));

const tables = new WeakMap<Board, { sums: number[]; sets: DigitSet[]; tens: DigitSet }>();

function tablesOf(board: Board) {
  if (!tables.has(board)) {
    const readings = loopReadings(board);
    const sums = ascending(readings.map(({ sum }) => sum));
    const tens = setOf(sums.map((sum) => Math.floor(sum / 10)));
    tables.set(board, { sums, tens, sets: unique(readings.map(({ digits }) => digits)) });
  }
  return tables.get(board)!;
}

/** The sums that a cage on a loop can have. */
export const loopSums = (board: Board): readonly number[] => tablesOf(board).sums;

/** The digits that those sums start with. */
export const tensDigits = (board: Board): DigitSet => tablesOf(board).tens;

/** The sets that a cage on a loop can hold. */
export const loopSets = (board: Board): readonly DigitSet[] => tablesOf(board).sets;

/** A pigeon cage's sums, as far as the board shows them. */
export const notedSums = (k: Knowledge, id: CageId): readonly number[] =>
  k.notes[id].sums ?? loopSums(k.board);

function notedSumSet(k: Knowledge, id: CageId): SumSet {
  const { sums } = k.notes[id];
  return sums ? sumSetOf(sums) : -1;
}

/** The cells of `to` that the arrows noted for `from` let it point at. */
function landingCells(k: Knowledge, from: CageId, to: CageId): readonly Cell[] {
  const { target, ends, missed } = k.notes[from];
  const { reach } = k.notes[to];
  if (target === undefined && !ends && !missed.length) return reach;
  return reach.filter(
    (cell) =>
      (target ?? cell) === cell &&
      !missed.includes(cell) &&
      (!ends || ends.some((end) => ('cage' in end ? end.cage === to : end.cell === cell))),
  );
}

/** Whether the board lets this reading of `from` point into `to`. */
export const landsIn = (k: Knowledge, from: CageId, to: CageId, { target, sum }: Reading): boolean =>
  k.notes[from].successors.includes(to) &&
  (notedSumSet(k, to) & (1 << sum)) !== 0 &&
  landingCells(k, from, to).includes(target);

/** The cage's cells with noted roles. Where declarations overlap, a role may be played in either, so none counts. */
export function cellsWithRoles(k: Knowledge, cage: Cage): Cell[] {
  if (!k.roles.size || k.cages.some(({ kind, rule }) => kind === 'pigeon' && rule !== cage.rule)) return [];
  return k.notes[cage.id].known.filter((cell) => k.roles.has(cell));
}

/** Those of the readings that name a cell and a sum that some possible next cage can have. */
export function landableReadings(
  k: Knowledge,
  cage: Cage,
  readings: readonly SpeltReading[],
): SpeltReading[] {
  const { successors, struckReadings } = k.notes[cage.id];
  const sumsAt = k.digits.slice().fill(0);
  for (const next of successors) {
    const sums = notedSumSet(k, next);
    for (const cell of landingCells(k, cage.id, next)) sumsAt[cell] |= sums;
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
    for (const cell of landingCells(k, cage.id, next)) spelt[next] |= sumsAt[cell];
    spelt[next] &= notedSumSet(k, next);
  }
  return spelt;
}

/** "point at cage C (sum 14 or 17)". */
export function pointingText(k: Knowledge, cage: Cage): string {
  const { successors, target } = k.notes[cage.id];
  if (successors.length !== 1)
    return `point at ${successors.length === 2 ? cagesText(k, successors, oneOf) : 'another cage'}`;
  const { sums } = k.notes[successors[0]];
  const end = target === undefined ? cagesText(k, successors) : cellName(k.board, target);
  return `point at ${end}${sums?.length ? ` (sum ${oneOfSums(sums)})` : ''}`;
}

/** What reasoning about a loop takes for granted, for as long as some cage of it has no sums noted. */
export const loopSumsText = (k: Knowledge, cage: Cage): string | undefined =>
  cage.kind === 'pigeon' && [cage, ...k.rivalsOf(cage)].some(({ id }) => !k.notes[id].sums)
    ? `Only the sums ${allOf(rangesOf(loopSums(k.board)))} can be spelt all round a loop.`
    : undefined;
