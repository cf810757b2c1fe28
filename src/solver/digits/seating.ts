// Seating a set of digits in as many cells, one in each. Each function says whether the cells' `candidates` can,
// and if so adds to `supported` those that may be used.
import { MOST_DIGITS, ONE_TO_NINE, type DigitSet } from '../../grid/digits';
import { isSingle } from '../../util/bits';

/** Up to this many cells are seated exactly, from tables. */
export const FEW_CELLS = 4;

/** The tables have only the digits 1 to 9. */
export const fewCellsFor = (digits: DigitSet): number => (digits > ONE_TO_NINE ? 0 : FEW_CELLS);

const TABLE = ONE_TO_NINE + 1;
/** At `set * TABLE + candidates`: which of the set's digits are candidates, as four bits. */
const PACKED = new Uint8Array(TABLE * TABLE);
/** At `set * 16 + packed`: those digits again. */
const UNPACKED = new Uint16Array(TABLE * 16);
/** At four packed cells: the candidates that some way of seating four digits uses. */
const SEATED = new Uint16Array(1 << 16);

/** The tables are filled as they are needed, since a short run of the command line needs little of them or nothing. */
function tabulate(set: DigitSet): void {
  for (let digit = 1, seat = 1; digit < TABLE; digit *= 2) {
    const packed = set & digit ? seat : 0;
    for (let at = set * TABLE; at < set * TABLE + digit; at++) PACKED[at + digit] = PACKED[at] | packed;
    for (let at = set * 16; at < set * 16 + packed; at++) UNPACKED[at + packed] = UNPACKED[at] | digit;
    seat += packed;
  }
  if (SEATED[SEATED.length - 1]) return;
  for (let order = 0; order < 256; order++) {
    const seats = [0, 1, 2, 3].map((cell) => (order >> (2 * cell)) & 3);
    if (new Set(seats).size < 4) continue;
    const used = seats.reduce((bits, seat, cell) => bits | (1 << (4 * cell + seat)), 0);
    for (let more = used; more < 1 << 16; more = (more + 1) | used) SEATED[more] |= used;
  }
}

/** Fewer cells are made up to four with cells that hold the digits that their set lacks. */
const PADDING = [0x8421, 0x8420, 0x8400, 0x8000, 0];

export function seatFew(
  set: DigitSet,
  candidates: Int32Array,
  count: number,
  supported: Int32Array,
): boolean {
  if (!count) return true;
  if (!UNPACKED[set * 16 + 1]) tabulate(set);
  let packed = PADDING[count];
  for (let i = 0; i < count; i++) packed |= PACKED[set * TABLE + candidates[i]] << (4 * i);
  const seated = SEATED[packed];
  for (let i = 0; i < count; i++) supported[i] |= UNPACKED[set * 16 + ((seated >> (4 * i)) & 15)];
  return seated !== 0;
}

/** Each cell has two of the set's digits at least. If each digit has two cells as well, seating seldom finds anything. */
export function hasTwoEach(set: DigitSet, candidates: Int32Array, count: number): boolean {
  for (let i = 0; i < count; i++) if (isSingle(candidates[i] & set)) return false;
  return true;
}

/** Scratch space. */
const seats = new Int32Array(MOST_DIGITS);

/** Goes by naked and hidden singles, so it may keep too much. */
export function seatMany(
  set: DigitSet,
  candidates: Int32Array,
  count: number,
  supported: Int32Array,
): boolean {
  for (let i = 0; i < count; i++) if (!(seats[i] = candidates[i] & set)) return false;
  for (let changed = true; changed;) {
    changed = false;
    let once = 0;
    let twice = 0;
    let placed = 0;
    for (let i = 0; i < count; i++) {
      const each = seats[i];
      twice |= once & each;
      once |= each;
      if (!isSingle(each)) continue;
      if (placed & each) return false;
      placed |= each;
    }
    if (once !== set) return false;
    const lone = once & ~twice & ~placed;
    if (!lone && !(placed & twice)) break;
    for (let i = 0; i < count; i++) {
      const each = seats[i];
      if (isSingle(each)) continue;
      if (!isSingle(each & lone)) return false;
      seats[i] = each & lone || each & ~placed;
      if (!seats[i]) return false;
      if (seats[i] !== each) changed = true;
    }
  }
  for (let i = 0; i < count; i++) supported[i] |= seats[i];
  return true;
}
