import type { Cell } from '../../grid/board';
import { ALL_DIGITS, SET_SIZE, SET_SUM, type DigitSet } from '../../grid/digits';
import { highest, isSingle, lowest, shifted, within } from '../../util/bits';
import { range } from '../../util/lists';
import type { Peers } from '../network/peers';
import type { Store } from '../network/store';

/** The least that so many different digits add up to. Totals count from it, so that they fit a word. */
export const leastOf = (count: number): number => (count * (count + 1)) >> 1;

/** The sets of the digits 1 to `top` by their size, and then by how far their sum is above the least. */
function tabulate(top: number): DigitSet[][][] {
  const sets = range(top + 1).map((size) => range(size * (top - size) + 1).map((): DigitSet[] => []));
  for (let set = 0; set < 1 << top; set++)
    sets[SET_SIZE[set]][SET_SUM[set] - leastOf(SET_SIZE[set])].push(set);
  return sets;
}

const tables: DigitSet[][][][] = [];

export const setsUpTo = (top: number): DigitSet[][][] => (tables[top] ??= tabulate(top));

/** With greater digits, no group has more than three cells. */
const SETS = setsUpTo(9);

// Scratch space, so that propagation allocates nothing.
const open = new Int32Array(9);

/**
 * Holds cells that all see each other to one of `totals`, and gives those that they may still make. Safe because a total
 * or a candidate goes only when no filling with different digits uses it, and a digit that every filling uses is
 * somewhere in the cells. It is exact with up to three cells open.
 */
export function fill(store: Store, peers: Peers, cells: readonly Cell[], totals: number): number {
  const { words } = store;
  let placed = 0;
  let count = 0;
  for (let i = 0; i < cells.length; i++)
    if (isSingle(words[cells[i]])) placed |= words[cells[i]];
    else open[count++] = cells[i];
  const base = SET_SUM[placed] - leastOf(cells.length) + (count > 3 ? leastOf(count) : count);
  const wanted = shifted(totals, -base);
  let made = wanted & 1;
  if (count > 3) made = fillMany(store, peers, count, wanted);
  else if (count > 1) made = fillFew(store, peers, count, wanted);
  else if (count) store.narrow(open[0], (made = wanted & words[open[0]]));
  return shifted(made, base);
}

/** Tries every filling of two or three cells. Here a total counts each digit as one less. */
function fillFew(store: Store, peers: Peers, count: number, wanted: number): number {
  const { words } = store;
  const seconds = words[open[1]];
  const firsts = words[open[0]];
  let made = 0;
  let held = ALL_DIGITS;
  let kept0 = 0,
    kept1 = 0,
    kept2 = 0;
  // With two cells, the third stands in as one digit that adds nothing.
  for (let thirds = count > 2 ? words[open[2]] : 1; thirds; thirds &= thirds - 1) {
    const third = count > 2 ? thirds & -thirds : 0;
    const start = lowest(thirds);
    for (let bits = seconds & ~third; bits; bits &= bits - 1) {
      const second = bits & -bits;
      const sum = start + highest(second);
      const first = (wanted >>> sum) & firsts & ~(second | third);
      if (!first) continue;
      kept0 |= first;
      kept1 |= second;
      kept2 |= third;
      made |= first << sum;
      held &= second | third | (isSingle(first) ? first : 0);
    }
  }
  store.narrow(open[0], kept0);
  store.narrow(open[1], kept1);
  if (count > 2) store.narrow(open[2], kept2);
  return made && peers.confine(store, held, open, count) ? made : 0;
}

/** Tries each set of digits against more cells, without seating it. A total counts from the least. */
function fillMany(store: Store, peers: Peers, count: number, wanted: number): number {
  const { words } = store;
  const sets = SETS[count];
  let offered = 0;
  let least = count - leastOf(count);
  let most = least;
  for (let i = 0; i < count; i++) {
    offered |= words[open[i]];
    least += lowest(words[open[i]]);
    most += highest(words[open[i]]);
  }
  let made = 0;
  let used = 0;
  let held = ALL_DIGITS;
  for (let totals = wanted & ~(-1 << sets.length); totals; totals &= totals - 1) {
    const total = lowest(totals);
    if (total < least || total > most) continue;
    for (const set of sets[total]) {
      if (set & ~offered) continue;
      let met = 0;
      while (met < count && words[open[met]] & set) met++;
      if (met < count) continue;
      made |= 1 << total;
      used |= set;
      held &= set;
      if (used === offered && !held) break;
    }
  }
  if (!made) return 0;
  const rise = highest(made) - least;
  const fall = most - lowest(made);
  for (let i = 0; i < count; i++)
    if (!store.narrow(open[i], used & within(words[open[i]], rise, fall))) return 0;
  return made && peers.confine(store, held, open, count) ? made : 0;
}
