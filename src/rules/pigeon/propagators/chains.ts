import { countBits, highest, isSingle, lowest } from '../../../core/bits';
import type { Propagator, Store, Variable } from '../../../core/store';
import type { Flock } from './flocks';

/**
 * The links form loops of the announced lengths. Settled links make chains, and a chain lies within one loop;
 * so it is safe to forbid any link that would make it too long, close it too soon, join it to another flock,
 * or give it labels other than two in a row.
 */
export class Chains implements Propagator {
  readonly watches: Variable[];
  readonly cost = 7;
  readonly idempotent = false;
  /** For the first cage of each chain: the cages on it, and the last. */
  private readonly members: Int32Array;
  private readonly tails: Int32Array;
  private readonly labelled: number;

  constructor(
    private readonly flocks: readonly Flock[],
    private readonly next: readonly Variable[],
    private readonly previous: readonly Variable[],
    private readonly flock: readonly Variable[],
    private readonly sums: readonly Variable[],
  ) {
    // A flock's own total says nothing of how its loops share it.
    const shared = flocks.some(({ loops }) => loops > 1);
    this.watches = [...next, ...previous, ...flock, ...(shared ? sums : [])];
    this.members = new Int32Array(next.length);
    this.tails = new Int32Array(next.length);
    this.labelled = flocks.reduce((bits, { labelled }) => bits | labelled, 0);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { next, members, tails } = this;
    const everyone = ~(-1 << next.length);
    let heads = everyone;
    for (let from = 0; from < next.length; from++) {
      const options = words[next[from]];
      if (!isSingle(options)) continue;
      if (!(heads & options)) return false;
      heads &= ~options;
    }

    let onLoops = everyone;
    for (let bits = heads; bits; bits &= bits - 1) onLoops &= ~this.follow(words, lowest(bits));
    while (onLoops) {
      const loop = this.follow(words, lowest(onLoops));
      if (!this.close(store, loop)) return false;
      onLoops &= ~loop;
    }

    for (let bits = heads; bits; bits &= bits - 1) {
      const head = lowest(bits);
      const link = next[tails[head]];
      let kept = 0;
      for (let options = words[link] & heads; options; options &= options - 1) {
        const to = lowest(options);
        const flocks = words[this.flock[head]] & words[this.flock[to]];
        if (this.fitting(flocks, members[head] | members[to], to === head)) kept |= 1 << to;
      }
      if (!store.narrow(link, kept)) return false;
    }
    return this.pairLabels(store) && this.shareFlocks(store);
  }

  /** Walks settled links from a cage, and returns the cages met. */
  private follow(words: Int32Array, head: number): number {
    let members = 1 << head;
    let tail = head;
    for (
      let link = words[this.next[tail]];
      isSingle(link) && !(members & link);
      link = words[this.next[tail]]
    ) {
      members |= link;
      tail = lowest(link);
    }
    this.tails[head] = tail;
    return (this.members[head] = members);
  }

  /** Those of `flocks` in which these cages can be one loop, or part of one. */
  private fitting(flocks: number, cages: number, closed: boolean): number {
    const labels = countBits(cages & this.labelled);
    let fits = 0;
    for (; flocks; flocks &= flocks - 1) {
      const { length, labelled } = this.flocks[lowest(flocks)];
      const labelsLeft = (labelled ? 2 : 0) - labels;
      const room = length - countBits(cages);
      if (labelsLeft >= 0 && room >= labelsLeft && !(closed && room)) fits |= flocks & -flocks;
    }
    return fits;
  }

  private close(store: Store, loop: number): boolean {
    const { words } = store;
    const flock = this.flock[lowest(loop)];
    if (!store.narrow(flock, this.fitting(words[flock], loop, true))) return false;
    const { total } = this.flocks[lowest(words[flock])];
    if (total === undefined || !isSingle(words[flock])) return true;
    let least = 0;
    let most = 0;
    for (; loop; loop &= loop - 1) {
      least += lowest(words[this.sums[lowest(loop)]]);
      most += highest(words[this.sums[lowest(loop)]]);
    }
    return least <= total && total <= most;
  }

  /** A labelled cage points at one with its label, or is pointed at by one. */
  private pairLabels(store: Store): boolean {
    const { words } = store;
    for (const { labelled } of this.flocks)
      for (let bits = labelled; bits; bits &= bits - 1) {
        const next = this.next[lowest(bits)];
        const previous = this.previous[lowest(bits)];
        if (!(words[previous] & labelled) && !store.narrow(next, labelled)) return false;
        if (!(words[next] & labelled) && !store.narrow(previous, labelled)) return false;
      }
    return true;
  }

  /** A cage is in the flock of its successor, and of its predecessor. */
  private shareFlocks(store: Store): boolean {
    if (this.flocks.length === 1) return true;
    const { words } = store;
    const { next, previous, flock } = this;
    for (let cage = 0; cage < next.length; cage++) {
      let after = 0;
      let before = 0;
      for (let bits = words[next[cage]]; bits; bits &= bits - 1) after |= words[flock[lowest(bits)]];
      for (let bits = words[previous[cage]]; bits; bits &= bits - 1) before |= words[flock[lowest(bits)]];
      if (!store.narrow(flock[cage], after & before)) return false;
    }
    return true;
  }
}
