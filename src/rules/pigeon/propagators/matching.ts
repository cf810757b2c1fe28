import { lowest } from '../../../core/bits';
import type { Propagator, Store, Variable } from '../../../core/store';

/**
 * Every cage has one successor and one predecessor, so the links are a perfect matching. Safe because a link
 * lies in some matching exactly when it is in the one found, or on a cycle that alternates with it (Régin).
 */
export class Matching implements Propagator {
  readonly cost = 6;
  readonly idempotent = true;
  /** Each cage's predecessor in the matching, or -1. Kept between runs as a starting point. */
  private readonly sender: Int32Array;
  /** For each cage, those that its predecessor, or a chain of displaced ones, could point at instead. */
  private readonly reach: Int32Array;
  private visited = 0;

  constructor(readonly watches: readonly Variable[]) {
    this.sender = new Int32Array(watches.length).fill(-1);
    this.reach = new Int32Array(watches.length);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { watches: next, sender, reach } = this;
    const count = next.length;
    let matched = 0;
    for (let to = 0; to < count; to++)
      if (sender[to] >= 0 && words[next[sender[to]]] & (1 << to)) matched |= 1 << sender[to];
      else sender[to] = -1;
    for (let from = 0; from < count; from++) {
      this.visited = 0;
      if (!(matched & (1 << from)) && !this.augment(words, from)) return false;
    }
    for (let to = 0; to < count; to++) reach[to] = words[next[sender[to]]];
    for (let via = 0; via < count; via++)
      for (let to = 0; to < count; to++) if (reach[to] & (1 << via)) reach[to] |= reach[via];
    for (let to = 0; to < count; to++) {
      const variable = next[sender[to]];
      for (let bits = words[variable]; bits; bits &= bits - 1)
        if (!(reach[lowest(bits)] & (1 << to))) store.narrow(variable, ~(bits & -bits));
    }
    return true;
  }

  private augment(words: Int32Array, from: number): boolean {
    for (let bits = words[this.watches[from]]; (bits &= ~this.visited);) {
      const to = lowest(bits);
      this.visited |= 1 << to;
      if (this.sender[to] >= 0 && !this.augment(words, this.sender[to])) continue;
      this.sender[to] = from;
      return true;
    }
    return false;
  }
}
