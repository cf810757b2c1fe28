import { ALL_DIGITS, type DigitSet } from '../../grid/digits';
import { bitsWhere, wordsFor, type Bits } from '../../util/bits';

const tables = new Map<string, Bits>();

/** At `digits * width + word`, where the list takes `width` words: the sets that hold any of those digits. */
export function meetingTable(sets: readonly DigitSet[]): Bits {
  const key = String.fromCharCode(...sets);
  let table = tables.get(key);
  if (table) return table;
  const width = wordsFor(sets.length);
  table = new Int32Array((ALL_DIGITS + 1) * width);
  for (let digit = 1; digit <= ALL_DIGITS; digit *= 2) {
    const holding = bitsWhere(sets, (set) => (set & digit) !== 0);
    for (let i = 0; i < digit * width; i++) table[digit * width + i] = table[i] | holding[i % width];
  }
  tables.set(key, table);
  return table;
}
