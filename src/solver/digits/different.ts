import { isSingle } from '../../util/bits';
import type { Propagator, Store } from '../network/store';
import type { Cell } from '../../grid/board';
import { SET_SIZE } from '../../grid/digits';

/**
 * The digits differ, in fewer cells than a full house has. When no more digits are left than cells,
 * it needs them all, so a digit with one place goes there.
 */
export class Different implements Propagator {
  readonly cost = 1;
  readonly idempotent = true;
  private readonly cells: Int32Array;

  constructor(readonly watches: readonly Cell[]) {
    this.cells = Int32Array.from(watches);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { cells } = this;
    for (;;) {
      let once = 0;
      let twice = 0;
      let placed = 0;
      for (let i = 0; i < cells.length; i++) {
        const candidates = words[cells[i]];
        twice |= once & candidates;
        once |= candidates;
        if (!isSingle(candidates)) continue;
        if (placed & candidates) return false;
        placed |= candidates;
      }
      if (SET_SIZE[once] < cells.length) return false;
      const lone = SET_SIZE[once] === cells.length ? once & ~twice & ~placed : 0;
      if (!lone && !(placed & twice)) return true;
      let again = false;
      for (let i = 0; i < cells.length; i++) {
        const candidates = words[cells[i]];
        if (isSingle(candidates) || !(candidates & (lone | placed))) continue;
        if (!isSingle(candidates & lone)) return false;
        const kept = candidates & lone || candidates & ~placed;
        if (!store.narrow(cells[i], kept)) return false;
        if (isSingle(kept)) again = true;
      }
      if (!again) return true;
    }
  }
}
