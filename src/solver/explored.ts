import type { Propagator, Store, Variable } from './network/store';

/** A turn in the search: a value that is being tried, or one that has been tried to the end. */
export interface Turn {
  variable: Variable;
  value: number;
  exhausted: boolean;
}

/**
 * Keeps a restarted search out of the ground that earlier runs covered. Each run leaves its last path. Safe
 * because under the values being tried before it on that path, an exhausted value has no solution not yet found.
 * Learning a nogood at every conflict saves a fifth of the nodes on loops, but takes six times as long.
 */
export class Explored implements Propagator {
  readonly cost = 11;
  readonly idempotent = false;
  readonly paths: Turn[][] = [];

  constructor(readonly watches: readonly Variable[]) {}

  propagate(store: Store): boolean {
    for (const path of this.paths) if (!this.avoid(store, path)) return false;
    return true;
  }

  private avoid(store: Store, path: readonly Turn[]): boolean {
    /** The one tried value so far that is still in doubt. */
    let open: Turn | undefined;
    for (const turn of path) {
      const { variable, value, exhausted } = turn;
      if (!store.allows(variable, value)) {
        if (exhausted) continue;
        return true;
      }
      const settled = store.count(variable) === 1;
      if (!exhausted) {
        if (settled) continue;
        if (open) return true;
        open = turn;
      } else if (!open) {
        if (settled) return false;
        store.refuse(variable, value);
      } else if (settled) {
        store.refuse(open.variable, open.value);
        return true;
      }
    }
    return true;
  }
}
