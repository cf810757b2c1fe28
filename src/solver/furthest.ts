import { lowest } from '../util/bits';
import type { Store, Variable } from './network/store';

/** How much of its record is left after a restart, so that an old one gives way in the end. */
const FADING = 0.97;

/** The fullest state that a search has reached. Much of a near miss is often right, so its values are tried first. */
export class Furthest {
  private readonly words: Int32Array;
  private record = 0;

  constructor(
    private readonly store: Store,
    private readonly decisions: readonly Variable[],
  ) {
    this.words = new Int32Array(store.words.length);
  }

  /** Keeps the state if it has more decisions settled than the last one kept. */
  offer(words: Int32Array): void {
    let settled = 0;
    for (const variable of this.decisions) settled += Number(this.store.isSettledIn(words, variable));
    if (settled <= this.record) return;
    this.record = settled;
    this.words.set(words);
  }

  fade(): void {
    this.record *= FADING;
  }

  /** The value that the variable had there, if it had one and can have it now. */
  valueFor(variable: Variable): number | undefined {
    const { store, words } = this;
    if (!store.isSettledIn(words, variable)) return undefined;
    let word = 0;
    while (!words[variable + word]) word++;
    const value = word * 32 + lowest(words[variable + word]);
    return store.allows(variable, value) ? value : undefined;
  }
}
