import { ALL_DIGITS, bit, digitsOf, type DigitSet } from '../puzzle/digits';
import { isSingle } from './bits';

/** Cages of up to this many cells are seated exactly, from tables. */
export const SMALL_CAGE = 4;

const TABLE = ALL_DIGITS + 1;
/** At `set * TABLE + candidates`: which of the set's digits are candidates, as four bits. */
const PACKED = new Uint8Array(TABLE * TABLE);
/** At `set * 16 + packed`: those digits again. */
const UNPACKED = new Uint16Array(TABLE * 16);
const tabled = new Uint8Array(TABLE);

export function prepareSmallSet(set: DigitSet): void {
  if (tabled[set]) return;
  tabled[set] = 1;
  const bits = digitsOf(set).map(bit);
  for (let candidates = 0; candidates < TABLE; candidates++) {
    let packed = 0;
    for (let i = 0; i < bits.length; i++) if (candidates & bits[i]) packed |= 1 << i;
    PACKED[set * TABLE + candidates] = packed;
    UNPACKED[set * 16 + packed] = candidates & set;
  }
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
