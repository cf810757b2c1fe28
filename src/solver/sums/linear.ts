import { MAX_SIDE } from '../../grid/board';
import { highest, isSingle, lowest, shifted, within } from '../../util/bits';
import type { Propagator, Store, Variable } from '../network/store';

/** The greatest value of a term: two of sixteen digits have 29 subtotals. */
const TOP = 28;

const MIRRORED = new Int32Array(1 << 11);
for (let word = 1; word < MIRRORED.length; word++)
  MIRRORED[word] = MIRRORED[word & (word - 1)] | (1 << (TOP - lowest(word)));

/** Each value v as `TOP` - v. */
const mirrored = (word: number): number =>
  MIRRORED[word & 2047] | (MIRRORED[(word >> 11) & 2047] >> 11) | (MIRRORED[word >> 22] >> 22);

// Scratch space, so that propagation allocates nothing.
const open = new Int32Array(MAX_SIDE ** 2);

/**
 * The variables' values, each times its weight, make `total`. Safe because a value is removed only when the others,
 * all at their least or all at their most, cannot make up the rest; or, with few left, when no values of theirs do.
 */
export class Linear implements Propagator {
  readonly cost = 3;
  readonly idempotent = false;

  /** Weights other than 1 and -1 are best put first. */
  constructor(
    readonly watches: readonly Variable[],
    private readonly weights: readonly number[],
    private readonly total: number,
  ) {}

  propagate(store: Store): boolean {
    const { words } = store;
    const { watches: terms, weights } = this;
    let rest = this.total;
    let least = 0;
    let most = 0;
    let count = 0;
    for (let i = 0; i < terms.length; i++) {
      const values = words[terms[i]];
      const high = weights[i] * highest(values);
      if (isSingle(values)) {
        rest -= high;
        continue;
      }
      const low = weights[i] * lowest(values);
      least += Math.min(low, high);
      most += Math.max(low, high);
      open[count++] = i;
    }
    const rise = rest - least;
    const fall = most - rest;
    if (rise < 0 || fall < 0) return false;
    if ((count === 2 || count === 3) && Math.abs(weights[open[count - 1]] * weights[open[count - 2]]) === 1)
      return this.matchExactly(store, count, rest);
    for (let k = 0; k < count; k++) {
      const i = open[k];
      const up = Math.min(weights[i] > 0 ? rise / weights[i] : fall / -weights[i], TOP) | 0;
      const down = Math.min(weights[i] > 0 ? fall / weights[i] : rise / -weights[i], TOP) | 0;
      if (!store.narrow(terms[i], within(words[terms[i]], up, down))) return false;
    }
    return true;
  }

  /** For each value of x, if there is one, the values of y are those of z, shifted and perhaps mirrored. */
  private matchExactly(store: Store, count: number, rest: number): boolean {
    const { words } = store;
    const { watches: terms, weights } = this;
    const x = terms[open[0]];
    const y = terms[open[count - 2]];
    const z = terms[open[count - 1]];
    const sign = weights[open[count - 2]];
    const alike = sign === weights[open[count - 1]];
    const zs = alike ? mirrored(words[z]) : words[z];
    let keptX = 0,
      keptY = 0,
      keptZ = 0;
    for (let xs = count > 2 ? words[x] : 1; xs; xs &= xs - 1) {
      const by = sign * (rest - weights[open[0]] * lowest(xs)) - (alike ? TOP : 0);
      const ys = Math.abs(by) > TOP ? 0 : words[y] & shifted(zs, by);
      if (!ys) continue;
      keptX |= xs & -xs;
      keptY |= ys;
      keptZ |= shifted(ys, -by);
    }
    if (count > 2) store.narrow(x, keptX);
    return store.narrow(y, keptY) && store.narrow(z, alike ? mirrored(keptZ) : keptZ);
  }
}
