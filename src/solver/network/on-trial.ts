import type { Propagator, Store, Variable } from './store';

const TRIAL_RUNS = 200;
/** So many prunings count as one conflict. */
const PRUNINGS = 5;

interface Trial {
  runs: number;
  finds: number;
  readonly leastYield: number;
}

class OnTrial implements Propagator {
  readonly watches: readonly Variable[];
  readonly cost: number;
  readonly idempotent: boolean;

  constructor(
    private readonly tried: Propagator,
    private readonly trial: Trial,
  ) {
    this.watches = tried.watches;
    this.cost = tried.cost;
    this.idempotent = tried.idempotent;
  }

  propagate(store: Store): boolean {
    const alive = this.tried.propagate(store);
    this.trial.runs++;
    this.trial.finds += !alive ? PRUNINGS : store.changed.isEmpty() ? 0 : 1;
    return alive;
  }

  isIdle(): boolean {
    const { runs, finds, leastYield } = this.trial;
    return runs > TRIAL_RUNS && finds / PRUNINGS < leastYield * runs;
  }
}

/** Propagators that others imply. They are dropped together, unless `leastYield` of their runs find a conflict. */
export function onTrial(propagators: readonly Propagator[], leastYield: number): Propagator[] {
  const trial = { runs: 0, finds: 0, leastYield };
  return propagators.map((each) => new OnTrial(each, trial));
}
