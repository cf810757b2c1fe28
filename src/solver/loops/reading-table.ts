import { wordsFor } from '../../util/bits';
import type { Board } from '../../grid/board';
import { SET_SUM, type DigitSet } from '../../grid/digits';
import { ascending } from '../../util/lists';
import { loopReadings, type SpeltReading } from '../../puzzle/readings';

/** Added to a drift, so that it can be the place of a bit. */
export const DRIFT_OFFSET = 15;

/** A board's readings in flat arrays. A reading variable's values index them. */
export interface ReadingTable {
  /** By target, so that the readings that land in one cage lie in few words. */
  readings: SpeltReading[];
  words: number;
  sets: DigitSet[];
  /** Of each reading: its index in `sets`, its target, and as single bits the sum that it spells and its own. */
  set: Uint8Array;
  target: Uint8Array;
  sumBit: Int32Array;
  ownSumBit: Int32Array;
  /** The sum of a reading's own digits less the sum that it spells. Round a loop these cancel. */
  driftBit: Int32Array;
}

const tables = new WeakMap<object, ReadingTable>();

export function readingTable(board: Board): ReadingTable {
  const all = loopReadings(board);
  let table = tables.get(all);
  if (table) return table;
  const readings = all.toSorted((a, b) => a.target - b.target);
  const sets = ascending(readings.map(({ digits }) => digits)).sort((a, b) => SET_SUM[a] - SET_SUM[b]);
  table = {
    readings,
    words: wordsFor(readings.length),
    sets,
    set: Uint8Array.from(readings, ({ digits }) => sets.indexOf(digits)),
    target: Uint8Array.from(readings, ({ target }) => target),
    ownSumBit: Int32Array.from(readings, ({ digits }) => 1 << SET_SUM[digits]),
    sumBit: Int32Array.from(readings, ({ sum }) => 1 << sum),
    driftBit: Int32Array.from(readings, ({ digits, sum }) => 1 << (SET_SUM[digits] - sum + DRIFT_OFFSET)),
  };
  tables.set(all, table);
  return table;
}
