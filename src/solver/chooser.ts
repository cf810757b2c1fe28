import type { Network } from '../core/network';
import type { Store, Variable } from '../core/store';

const DECAY = 0.999;

/** Picks what to branch on: few values, and a record of causing conflicts. */
export class Chooser {
  private readonly variables: Int32Array;
  private readonly weights: Float64Array;
  private bump = 1;

  constructor(
    network: Network,
    private readonly store: Store,
  ) {
    this.variables = Int32Array.from(network.decisions, ({ variable }) => variable);
    this.weights = new Float64Array(store.words.length).fill(1);
  }

  /** -1 when every decision is settled. */
  choose(): Variable {
    const { variables, weights, store } = this;
    let best = -1;
    let bestScore = -1;
    for (let i = 0; i < variables.length; i++) {
      const variable = variables[i];
      const count = store.count(variable);
      if (count < 2 || weights[variable] <= bestScore * count) continue;
      best = variable;
      bestScore = weights[variable] / count;
    }
    return best;
  }

  blame(variable: Variable): void {
    this.weights[variable] += this.bump;
    const { watches } = this.store.propagators[this.store.culprit];
    for (const watched of watches) this.weights[watched] += (4 * this.bump) / watches.length;
    if ((this.bump /= DECAY) > 1e100) {
      this.weights.forEach((weight, i, all) => (all[i] = weight / 1e100));
      this.bump /= 1e100;
    }
  }
}
