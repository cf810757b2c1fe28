import { unique } from '../../util/lists';
import type { Bits } from '../../util/bits';
import type { Network } from './network';
import type { Propagator, Store, Variable } from './store';

/** The variable takes one of these values. */
export interface Condition {
  variable: Variable;
  values: Bits;
}

/** Conditions that all hold, each on a different variable. */
export type Alternative = Condition[];

/**
 * At least one alternative holds. Safe because a value is removed only when every alternative
 * that is still open has a condition that excludes it.
 */
class AnyOf implements Propagator {
  readonly watches: Variable[];
  readonly cost = 2;
  readonly idempotent = true;

  constructor(private readonly alternatives: Alternative[]) {
    this.watches = unique(alternatives.flat().map(({ variable }) => variable));
  }

  propagate(store: Store): boolean {
    const open = this.alternatives.filter((all) =>
      all.every(({ variable, values }) => store.meets(variable, values)),
    );
    if (open.length === 0) return false;
    for (const { variable, values } of open[0]) {
      const conditions = open.flatMap((all) => all.filter((condition) => condition.variable === variable));
      if (conditions.length < open.length) continue;
      const either = values.map((_, i) =>
        conditions.reduce((word, condition) => word | condition.values[i], 0),
      );
      store.narrowAll(variable, either);
    }
    return true;
  }
}

export function requireAny(network: Network, alternatives: Alternative[]): void {
  if (alternatives.length === 1)
    for (const { variable, values } of alternatives[0]) network.restrict(variable, values);
  else network.add(new AnyOf(alternatives));
}
