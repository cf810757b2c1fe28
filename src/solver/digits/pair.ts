import type { Pair } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { ALL_DIGITS, digitsOf, digitsWhere, type DigitSet } from '../../grid/digits';
import { lowest } from '../../util/bits';
import type { Propagator, Store } from '../network/store';

/** For each set of one cell's candidates, the digits that it leaves the other cell. */
type Partners = Uint16Array;

const tables = new Map<string, Partners>();

function partnersFrom(ofDigit: readonly DigitSet[]): Partners {
  const key = ofDigit.join();
  let partners = tables.get(key);
  if (partners) return partners;
  partners = new Uint16Array(ALL_DIGITS + 1);
  for (let set = 1; set <= ALL_DIGITS; set++)
    partners[set] = partners[set & (set - 1)] | ofDigit[lowest(set)];
  tables.set(key, partners);
  return partners;
}

const byTest = new WeakMap<Pair['allows'], [Partners, Partners]>();

function bothWays(allows: Pair['allows']): [Partners, Partners] {
  const digits = digitsOf(ALL_DIGITS);
  const both = byTest.get(allows) ?? [
    partnersFrom(digits.map((first) => digitsWhere((second) => allows(first, second)))),
    partnersFrom(digits.map((second) => digitsWhere((first) => allows(first, second)))),
  ];
  byTest.set(allows, both);
  return both;
}

/** Two cells in a relation. Safe because a digit goes only when no candidate of the other cell suits it. */
export class Related implements Propagator {
  readonly cost = 1;
  readonly idempotent = true;
  private readonly forward: Partners;
  private readonly backward: Partners;

  constructor(
    readonly watches: readonly Cell[],
    allows: Pair['allows'],
  ) {
    [this.forward, this.backward] = bothWays(allows);
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const first = this.watches[0];
    const second = this.watches[1];
    return (
      store.narrow(second, this.forward[words[first]]) && store.narrow(first, this.backward[words[second]])
    );
  }
}
