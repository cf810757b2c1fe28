import { ALL_DIGITS, type DigitSet } from '../../grid/digits';
import { bitsWhere, isSingle, wordsFor } from '../../util/bits';

/** Cages of up to this many cells are seated exactly, from tables. */
export const SMALL_CAGE = 4;

/** The candidates of a cell that a smaller cage lacks. */
export const NO_CELL = ALL_DIGITS + 1;

const TABLE = 2 * NO_CELL;
/** At `set * TABLE + candidates`: which of the set's digits are candidates, as four bits. */
const PACKED = new Uint8Array(NO_CELL * TABLE);
/** At `set * 16 + packed`: those digits again. */
const UNPACKED = new Uint16Array(NO_CELL * 16);
const tabled = new Uint8Array(NO_CELL);

function prepareSmallSet(set: DigitSet): void {
  if (tabled[set]) return;
  tabled[set] = 1;
  const at = set * TABLE;
  for (let digit = 1, seat = 1; digit < NO_CELL; digit *= 2) {
    const packed = set & digit ? seat : 0;
    for (let lower = 0; lower < digit; lower++) PACKED[at + digit + lower] = PACKED[at + lower] | packed;
    for (let lower = 0; lower < packed; lower++)
      UNPACKED[set * 16 + packed + lower] = UNPACKED[set * 16 + lower] | digit;
    seat += packed;
  }
}

const hallTables = new Map<string, Int32Array>();

/** For each word of `sets`, count and union of candidates: the sets with at least that many digits in the union. */
export function hallTable(sets: readonly DigitSet[]): Int32Array {
  let table = hallTables.get(sets.join());
  if (table) return table;
  table = new Int32Array(wordsFor(sets.length) * SMALL_CAGE * TABLE);
  for (let at = 0; at < table.length; at += TABLE) table.fill(-1, at + NO_CELL, at + TABLE);
  for (let digit = 1; digit < NO_CELL; digit *= 2) {
    const holding = bitsWhere(sets, (set) => (set & digit) !== 0);
    for (let row = 0; row < holding.length * SMALL_CAGE; row++)
      for (let at = row * TABLE; at < row * TABLE + digit; at++) {
        const oneFewer = row % SMALL_CAGE ? table[at - TABLE] : -1;
        table[at + digit] = table[at] | (oneFewer & holding[Math.floor(row / SMALL_CAGE)]);
      }
  }
  sets.forEach(prepareSmallSet);
  hallTables.set(sets.join(), table);
  return table;
}

/** The sets in one word that four cells can hold: any k of the cells must offer k of a set's digits (Hall). */
export function fittingSets(
  hall: Int32Array,
  word: number,
  a: number,
  b: number,
  c: number,
  d: number,
): number {
  const one = word * SMALL_CAGE * TABLE;
  const two = one + TABLE;
  const three = two + TABLE;
  const ab = a | b;
  const cd = c | d;
  const singles = hall[one + a] & hall[one + b] & hall[one + c] & hall[one + d];
  const pairs =
    hall[two + ab] &
    hall[two + cd] &
    hall[two + (a | c)] &
    hall[two + (a | d)] &
    hall[two + (b | c)] &
    hall[two + (b | d)];
  const triples =
    hall[three + (ab | c)] & hall[three + (ab | d)] & hall[three + (a | cd)] & hall[three + (b | cd)];
  return singles & pairs & triples & hall[three + TABLE + (ab | cd)];
}

/** At four packed cells: the candidates that some way of seating four digits uses. */
const SEATED = new Uint16Array(1 << 16);
for (let order = 0; order < 256; order++) {
  const seats = [0, 1, 2, 3].map((cell) => (order >> (2 * cell)) & 3);
  if (new Set(seats).size < 4) continue;
  const used = seats.reduce((bits, seat, cell) => bits | (1 << (4 * cell + seat)), 0);
  for (let more = used; more < 1 << 16; more = (more + 1) | used) SEATED[more] |= used;
}

/** Cells that a smaller cage lacks are filled with digits that its set lacks. */
const PADDING = [0x8421, 0x8420, 0x8400, 0x8000, 0];

/** The candidates of up to four cells that can seat a prepared set, packed; 0 if they cannot. */
export function seatSmall(set: DigitSet, size: number, a: number, b: number, c: number, d: number): number {
  const at = set * TABLE;
  return SEATED[
    PACKED[at + a] | (PACKED[at + b] << 4) | (PACKED[at + c] << 8) | (PACKED[at + d] << 12) | PADDING[size]
  ];
}

/** One cell's digits from the answer of `seatSmall`. */
export const seatedAt = (set: DigitSet, seated: number, cell: number): DigitSet =>
  UNPACKED[set * 16 + ((seated >> (4 * cell)) & 15)];

/** Narrows `cells`, in place, to hold each digit of `set` once, by naked and hidden singles. False if they cannot. */
export function seatLarge(set: DigitSet, cells: Int32Array, size: number): boolean {
  for (let i = 0; i < size; i++) if (!(cells[i] &= set)) return false;
  for (let changed = true; changed;) {
    changed = false;
    let once = 0;
    let twice = 0;
    let placed = 0;
    for (let i = 0; i < size; i++) {
      const candidates = cells[i];
      twice |= once & candidates;
      once |= candidates;
      if (!isSingle(candidates)) continue;
      if (placed & candidates) return false;
      placed |= candidates;
    }
    if (once !== set) return false;
    const lone = once & ~twice & ~placed;
    if (!lone && !(placed & twice)) break;
    for (let i = 0; i < size; i++) {
      const candidates = cells[i];
      if (isSingle(candidates)) continue;
      if (!isSingle(candidates & lone)) return false;
      cells[i] = candidates & lone || candidates & ~placed;
      if (!cells[i]) return false;
      if (cells[i] !== candidates) changed = true;
    }
  }
  return true;
}
