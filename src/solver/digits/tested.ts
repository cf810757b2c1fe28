import type { Test } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { isSingle } from '../../util/bits';
import type { Propagator, Store } from '../network/store';

/** With more cells open, trying each of their digits costs more than it finds. */
const MOST_TRIED = 3;

/** Safe because a digit goes only when the test fails with it. */
export class Tested implements Propagator {
  readonly watches: readonly Cell[];
  readonly cost = 4;
  readonly idempotent = false;

  constructor(private readonly test: Test) {
    this.watches = test.cells;
  }

  propagate(store: Store): boolean {
    const { cells, mayHold } = this.test;
    const sets = cells.map((cell) => store.words[cell]);
    if (!mayHold(sets)) return false;
    const open = [...sets.keys()].filter((place) => !isSingle(sets[place]));
    for (const place of open.length > MOST_TRIED ? [] : open) {
      let kept = 0;
      for (let digits = sets[place]; digits; digits &= digits - 1)
        if (mayHold(sets.with(place, digits & -digits))) kept |= digits & -digits;
      if (!store.narrow(cells[place], (sets[place] = kept))) return false;
    }
    return true;
  }
}
