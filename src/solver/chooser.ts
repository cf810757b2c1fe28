import { cellCount } from '../grid/board';
import { MOST_DIGITS, SET_SIZE } from '../grid/digits';
import { isSingle, lowest, oneIfZero } from '../util/bits';
import type { Grid } from './digits/grid';
import type { Network, Purpose } from './network/network';
import type { Store, Variable } from './network/store';

/** How much each sort of choice is preferred to a digit. Links settle most: with digits or shapes first, nodes double. */
const PROMISE: Record<Purpose, number> = {
  digit: 1,
  link: 128,
  shape: 1,
  'packed shape': 1.5,
  membership: 2,
  'packed set': 3,
  'loop sum': 12,
  'cage set': 4,
  aid: 0.3,
};

/** A digit's places in a house are a choice too, while they are this few. */
const MOST_PLACES = 3;
const PLACES_PROMISE = 0.6;

const FIRST_WEIGHT = 1;
const FIRST_DIGIT_WEIGHT = 0.1;
/** A conflict that settles n variables adds this over (n + 1)² to each, since a quick one says more about its causes. */
const BLAME = 80;
const BLAME_FOR_BRANCHING = 1;
/** Each conflict counts this much more than the last, so that old ones fade. */
const GROWTH = 1.002;
const RESCALE_AT = 1e100;

/** Picks what to branch on: a choice with few options left, and a record of being near conflicts. */
export class Chooser {
  /** The value to try first, of the variable last chosen. */
  value = 0;
  private readonly cellCount: number;
  /** The decisions that are not cells. */
  private readonly others: Int32Array;
  private readonly promise: Float64Array;
  /** At `cell * MOST_DIGITS + digit` for each digit of each cell, and then one for each of `others`. */
  private readonly weights: Float64Array;
  /** For each cell, the most that any of its digits weighs. */
  private readonly heaviest: Float64Array;
  /** For each cell, how many propagators watch it, against the mean. */
  private readonly involvement: Float64Array;
  private readonly suspects: Int32Array;
  private readonly open: Int32Array;
  private bump = 1;

  constructor(
    { decisions, board }: Network,
    private readonly grid: Grid,
    private readonly store: Store,
  ) {
    const cells = (this.cellCount = cellCount(board));
    const others = decisions.slice(cells);
    this.others = new Int32Array(others.map(({ variable }) => variable));
    this.promise = new Float64Array(others.map(({ purpose, worth }) => PROMISE[purpose] * worth));
    // Before any conflict, and after, a cell in more rules is the likelier to cause one.
    const involvement = (this.involvement = new Float64Array(cells));
    this.heaviest = new Float64Array(cells);
    this.weights = new Float64Array(cells * MOST_DIGITS + others.length).fill(
      FIRST_WEIGHT,
      cells * MOST_DIGITS,
    );
    let watchers = 0;
    for (let cell = 0; cell < cells; cell++) watchers += involvement[cell] = store.watcherCount(cell);
    for (let cell = 0; cell < cells; cell++) {
      const share = (involvement[cell] *= cells / watchers);
      const weight = (this.heaviest[cell] = FIRST_DIGIT_WEIGHT * share * share);
      if (!isSingle(store.words[cell]))
        this.weights.fill(weight, cell * MOST_DIGITS, (cell + 1) * MOST_DIGITS);
    }
    this.open = new Int32Array(cells);
    this.suspects = new Int32Array(decisions.length);
  }

  /**
   * The choice with the most weight for its options; -1 when every decision is settled. Weight is divided by their
   * square for a digit, and by half their cube for anything else.
   */
  choose(): Variable {
    const { others, promise, weights, heaviest, store, cellCount: cells } = this;
    const { words } = store;
    let best = -1;
    let bestScore = -1;
    for (let i = 0; i < others.length; i++) {
      const weight = weights[cells * MOST_DIGITS + i] * promise[i];
      if (weight <= bestScore * 4) continue;
      const count = store.count(others[i]);
      const cost = (count * count * count) / 2;
      if (count < 2 || weight <= bestScore * cost) continue;
      best = others[i];
      bestScore = weight / cost;
    }
    // The open cells are listed first, since that takes no branch.
    const { open } = this;
    let openCount = 0;
    for (let cell = 0; cell < cells; cell++) {
      open[openCount] = cell;
      openCount += 1 - oneIfZero(words[cell] & (words[cell] - 1));
    }
    for (let i = 0; i < openCount; i++) {
      const cell = open[i];
      const candidates = words[cell];
      const count = SET_SIZE[candidates];
      if (heaviest[cell] <= bestScore * count) continue;
      let weight = 0;
      for (let bits = candidates; bits; bits &= bits - 1)
        weight += weights[cell * MOST_DIGITS + lowest(bits)];
      if (weight <= bestScore * count * count) continue;
      best = cell;
      bestScore = weight / (count * count);
    }
    if (best < 0) return best;
    this.value = store.value(best);
    return this.betterPlace(best, bestScore, openCount);
  }

  /** The heaviest place of a digit in a house, if choosing among its places there beats the best so far. */
  private betterPlace(best: Variable, bestScore: number, openCount: number): Variable {
    const { weights, heaviest } = this;
    const { words } = this.store;
    const { cells, places, runs, housesOf } = this.grid;
    // No places can score more than half of what the heaviest of them weighs.
    let least = (2 * bestScore) / PLACES_PROMISE;
    for (let n = 0; n < openCount; n++) {
      const cell = this.open[n];
      if (heaviest[cell] <= least) continue;
      for (let bits = words[cell]; bits; bits &= bits - 1) {
        const digit = lowest(bits);
        if (weights[cell * MOST_DIGITS + digit] <= least) continue;
        for (let i = runs[cell]; i < runs[cell + 1]; i++) {
          const house = housesOf[i];
          const left = words[places + house + digit];
          const count = SET_SIZE[left];
          if (count > MOST_PLACES) continue;
          let weight = 0;
          for (let rest = left; rest; rest &= rest - 1)
            weight += weights[cells[house + lowest(rest)] * MOST_DIGITS + digit];
          if (2 * weight <= least * count * count) continue;
          least = (2 * weight) / (count * count);
          best = cell;
          this.value = digit;
        }
      }
    }
    return best;
  }

  /** After a value was tried and failed at once. */
  blameBranch(variable: Variable, value: number): void {
    const { cellCount: cells } = this;
    this.add(
      variable < cells ? variable * MOST_DIGITS + value : cells * MOST_DIGITS + this.others.indexOf(variable),
      this.bump * BLAME_FOR_BRANCHING,
    );
  }

  /** After any conflict: blames all that was settled on the way to it. */
  blame(before: Int32Array): void {
    const { others, weights, heaviest, suspects, store, cellCount: cells } = this;
    const { words } = store;
    let count = 0;
    const { settled, clearedCount } = store.changed;
    for (let i = 0; i < clearedCount; i++)
      if (words[settled[i]]) suspects[count++] = settled[i] * MOST_DIGITS + lowest(words[settled[i]]);
    for (let i = 0; i < others.length; i++)
      if (store.settledSince(others[i], before)) suspects[count++] = cells * MOST_DIGITS + i;
    const share = (this.bump * BLAME) / ((count + 1) * (count + 1));
    for (let i = 0; i < count; i++) this.add(suspects[i], share);
    if ((this.bump *= GROWTH) < RESCALE_AT) return;
    for (const each of [weights, heaviest]) for (let i = 0; i < each.length; i++) each[i] /= RESCALE_AT;
    this.bump /= RESCALE_AT;
  }

  private add(entry: number, weight: number): void {
    const cell = (entry / MOST_DIGITS) | 0;
    if (cell >= this.cellCount) this.weights[entry] += weight;
    else
      this.heaviest[cell] = Math.max(
        this.heaviest[cell],
        (this.weights[entry] += weight * this.involvement[cell]),
      );
  }
}
