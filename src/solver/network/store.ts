import { countBits, lowest, wordsFor, type Bits } from '../../util/bits';

/** A set of values that only ever shrinks, named by the place of its first word. Cell n is variable n. */
export type Variable = number;

/** Removes values that no solution uses. Once its variables are settled, it must fail unless its rule holds. */
export interface Propagator {
  /** It is woken when one of these shrinks. */
  readonly watches: readonly Variable[];
  /** Lower runs first. */
  readonly cost: number;
  /** A second run would find nothing more, so its own changes need not wake it. */
  readonly idempotent: boolean;
  /** False when the rule cannot be kept. */
  propagate(store: Store): boolean;
}

/** All the state of a search in one array, and which propagators are awake. */
export class Store {
  readonly words: Int32Array;
  private readonly propagators: Propagator[];
  private readonly freeCount: number;
  /** Words that each variable takes. */
  private readonly widths: Int32Array;
  /** One bit a propagator, cheapest first. */
  private readonly awake: Bits;
  /** For each variable, a run of (word, bits) pairs to set in `awake`. */
  private readonly wakeFrom: Int32Array;
  private readonly wakes: Int32Array;

  constructor(words: readonly number[], widths: readonly number[], propagators: readonly Propagator[]) {
    this.words = Int32Array.from(words);
    this.widths = Int32Array.from(widths);
    this.propagators = propagators.toSorted((a, b) => a.cost - b.cost);
    this.freeCount = propagators.filter(({ cost }) => cost === 0).length;
    this.awake = new Int32Array(wordsFor(propagators.length));
    const runs: number[][] = words.map(() => []);
    this.propagators.forEach(({ watches }, index) => {
      this.awake[index >> 5] |= 1 << index;
      for (const variable of watches) {
        const run = runs[variable];
        if (run.length && run[run.length - 2] === index >> 5) run[run.length - 1] |= 1 << index;
        else run.push(index >> 5, 1 << index);
      }
    });
    const wakes: number[] = [];
    this.wakeFrom = new Int32Array(words.length + 1);
    runs.forEach((run, variable) => (this.wakeFrom[variable + 1] = wakes.push(...run)));
    this.wakes = Int32Array.from(wakes);
  }

  wake(variable: Variable): void {
    const { awake, wakes } = this;
    for (let i = this.wakeFrom[variable], end = this.wakeFrom[variable + 1]; i < end; i += 2)
      awake[wakes[i]] |= wakes[i + 1];
  }

  /** Keeps only `values` of a one-word variable. False if none is left. */
  narrow(variable: Variable, values: number): boolean {
    const before = this.words[variable];
    const after = before & values;
    if (after !== before) {
      this.words[variable] = after;
      this.wake(variable);
    }
    return after !== 0;
  }

  /** Keeps only `values` in one word of a wider variable. */
  narrowWord(variable: Variable, word: number, values: number): void {
    if (this.words[variable + word] & ~values) {
      this.words[variable + word] &= values;
      this.wake(variable);
    }
  }

  /** Keeps only `values`. False if none is left. */
  narrowAll(variable: Variable, values: Bits): boolean {
    const { words } = this;
    let lost = 0;
    let left = 0;
    for (let i = 0; i < values.length; i++) {
      lost |= words[variable + i] & ~values[i];
      left |= words[variable + i] &= values[i];
    }
    if (lost) this.wake(variable);
    return left !== 0;
  }

  meets(variable: Variable, values: Bits): boolean {
    for (let i = 0; i < values.length; i++) if (this.words[variable + i] & values[i]) return true;
    return false;
  }

  choose(variable: Variable, value: number): void {
    for (let i = 0; i < this.widths[variable]; i++)
      this.narrowWord(variable, i, i === value >> 5 ? 1 << value : 0);
  }

  /** The variable must have another value left. */
  refuse(variable: Variable, value: number): void {
    this.narrowWord(variable, value >> 5, ~(1 << value));
  }

  allows(variable: Variable, value: number): boolean {
    return (this.words[variable + (value >> 5)] & (1 << value)) !== 0;
  }

  differs(variable: Variable, before: Int32Array): boolean {
    for (let i = 0; i < this.widths[variable]; i++)
      if (this.words[variable + i] !== before[variable + i]) return true;
    return false;
  }

  count(variable: Variable): number {
    let count = 0;
    for (let i = 0; i < this.widths[variable]; i++) count += countBits(this.words[variable + i]);
    return count;
  }

  /** The variable's lowest value, or the one that comes `skip` after it. */
  value(variable: Variable, skip = 0): number {
    for (let i = 0; i < this.widths[variable]; i++)
      for (let word = this.words[variable + i]; word; word &= word - 1)
        if (skip-- === 0) return i * 32 + lowest(word);
    return -1;
  }

  /**
   * Runs propagators until all sleep or one fails. Those that cost nothing always go first. The rest take
   * turns, so that a costly one sees many changes at once instead of each alone.
   */
  propagate(): boolean {
    const { awake, propagators } = this;
    for (let turn = 0; ;) {
      let index = this.firstAwake(0);
      if (index < 0) return true;
      if (index >= this.freeCount) {
        if (index < turn) index = Math.max(index, this.firstAwake(turn));
        turn = index + 1;
      }
      const propagator = propagators[index];
      awake[index >> 5] ^= 1 << index;
      if (!propagator.propagate(this)) {
        awake.fill(0);
        return false;
      }
      if (propagator.idempotent) awake[index >> 5] &= ~(1 << index);
    }
  }

  private firstAwake(from: number): number {
    const { awake } = this;
    for (let w = from >> 5, wanted = -1 << from; w < awake.length; w++, wanted = -1)
      if (awake[w] & wanted) return w * 32 + lowest(awake[w] & wanted);
    return -1;
  }
}
