import type { Network } from './network/network';
import type { Store, Variable } from './network/store';

/** A link settles much of two cages at a stroke, so it is preferred by this factor. */
const LINK_PROMISE = 4;

/** Each conflict counts this much more than the last, so that old ones fade. */
const GROWTH = 1.001;
const RESCALE_AT = 1e100;

/** Picks what to branch on: a variable with few values left and a record of being near conflicts. */
export class Chooser {
  private readonly variables: Int32Array;
  private readonly promise: Float64Array;
  private readonly weights: Float64Array;
  private readonly suspects: Int32Array;
  private bump = 1;

  constructor(
    { decisions }: Network,
    private readonly store: Store,
  ) {
    this.variables = Int32Array.from(decisions, ({ variable }) => variable);
    this.promise = Float64Array.from(decisions, ({ purpose }) => (purpose === 'link' ? LINK_PROMISE : 1));
    this.weights = new Float64Array(store.words.length).fill(1);
    this.suspects = new Int32Array(decisions.length);
  }

  /** -1 when every decision is settled. */
  choose(): Variable {
    const { variables, promise, weights, store } = this;
    let best = -1;
    let bestScore = -1;
    for (let i = 0; i < variables.length; i++) {
      const weight = weights[variables[i]] * promise[i];
      if (weight <= bestScore * 4) continue;
      const count = store.count(variables[i]);
      if (count < 2 || weight <= bestScore * count * count) continue;
      best = variables[i];
      bestScore = weight / (count * count);
    }
    return best;
  }

  /** After a conflict: blames the variable branched on, and shares as much among those that it settled. */
  blame(branched: Variable, before: Int32Array): void {
    const { variables, weights, suspects, store } = this;
    let count = 0;
    for (let i = 0; i < variables.length; i++)
      if (store.differs(variables[i], before) && store.count(variables[i]) < 2)
        suspects[count++] = variables[i];
    weights[branched] += this.bump;
    for (let i = 0; i < count; i++) weights[suspects[i]] += this.bump / count;
    if ((this.bump *= GROWTH) < RESCALE_AT) return;
    for (let i = 0; i < weights.length; i++) weights[i] /= RESCALE_AT;
    this.bump /= RESCALE_AT;
  }
}
