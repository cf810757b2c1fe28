import { lowest } from '../../util/bits';
import type { Propagator, Store, Variable } from '../network/store';

/**
 * Every cage has one successor and one predecessor, so the links are a perfect matching. Safe because a link
 * lies in some matching exactly when it is in the one found, or on a cycle that alternates with it (Régin).
 */
export class Matching implements Propagator {
  readonly watches: Variable[];
  readonly cost = 6;
  readonly idempotent = true;
  /** Each cage's predecessor in the matching, or -1. Kept between runs as a starting point. */
  private readonly partner: Int32Array;
  /** For each cage, those that its predecessor, or a chain of displaced ones, could point at instead. */
  private readonly reach: Int32Array;
  private readonly senders: Int32Array;
  private visited = 0;

  constructor(
    private readonly next: readonly Variable[],
    private readonly previous: readonly Variable[],
  ) {
    this.watches = [...next, ...previous];
    this.senders = new Int32Array(next.length);
    this.partner = new Int32Array(next.length).fill(-1);
    this.reach = new Int32Array(next.length);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { next, previous, partner, senders, reach } = this;
    const count = next.length;
    for (let from = 0; from < count; from++)
      for (let bits = words[next[from]]; bits; bits &= bits - 1)
        if (!(words[previous[lowest(bits)]] & (1 << from)) && !store.narrow(next[from], ~(bits & -bits)))
          return false;

    let matched = 0;
    for (let to = 0; to < count; to++)
      if (partner[to] >= 0 && words[next[partner[to]]] & (1 << to)) matched |= 1 << partner[to];
      else partner[to] = -1;
    for (let from = 0; from < count; from++) {
      this.visited = 0;
      if (!(matched & (1 << from)) && !this.augment(words, from)) return false;
    }

    for (let to = 0; to < count; to++) {
      reach[to] = words[next[partner[to]]];
      senders[to] = 0;
    }
    for (let via = 0; via < count; via++)
      for (let to = 0; to < count; to++) if (reach[to] & (1 << via)) reach[to] |= reach[via];
    for (let to = 0; to < count; to++) {
      const variable = next[partner[to]];
      for (let bits = words[variable]; bits; bits &= bits - 1)
        if (reach[lowest(bits)] & (1 << to)) senders[lowest(bits)] |= 1 << partner[to];
        else store.narrow(variable, ~(bits & -bits));
    }
    for (let to = 0; to < count; to++) store.narrow(previous[to], senders[to]);
    return true;
  }

  private augment(words: Int32Array, from: number): boolean {
    for (let bits = words[this.next[from]]; (bits &= ~this.visited);) {
      const to = lowest(bits);
      this.visited |= 1 << to;
      if (this.partner[to] >= 0 && !this.augment(words, this.partner[to])) continue;
      this.partner[to] = from;
      return true;
    }
    return false;
  }
}
