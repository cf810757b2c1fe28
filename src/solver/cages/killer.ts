import type { Cell } from '../../grid/board';
import { setsMaking, ALL_DIGITS } from '../../grid/digits';
import type { Cage } from '../../puzzle/cages';
import { bitsWhere, highest, isSingle, lowest } from '../../util/bits';
import { range } from '../../util/lists';
import type { Condition } from '../network/any-of';
import type { Network } from '../network/network';
import type { Propagator, Store, Variable } from '../network/store';
import { DistinctCage, type CageVariables } from './distinct-cage';

/** A killer cage needs variables of its own only once the player's notes speak of it. */
export function addKillerVariables(network: Network, { known, sum, repeats }: Cage): CageVariables {
  if (!repeats)
    return new DistinctCage(network, [known], setsMaking(network.board.digits, known.length, sum));
  const cage = new RepeatingCage(network, known);
  network.add(cage);
  return cage;
}

const EVERY_SET = range(ALL_DIGITS + 1);

/**
 * A cage whose digits may repeat forbids nothing, but the player may note its digits or its sum. Safe because
 * the set and the sum only follow what the cells allow, and are exact once the cells are settled.
 */
class RepeatingCage implements CageVariables, Propagator {
  readonly shape: Variable;
  readonly shapes: Cell[][];
  readonly set: Variable;
  readonly sets = EVERY_SET;
  readonly cost = 9;
  readonly idempotent = true;
  private readonly sum: Variable;
  private readonly sums: number[];

  constructor(
    network: Network,
    readonly watches: Cell[],
  ) {
    this.shapes = [watches];
    this.sums = range(9 * watches.length + 1);
    this.shape = network.variable(1);
    this.set = network.variable(EVERY_SET.length);
    this.sum = network.variable(this.sums.length);
  }

  sumIs(sum: number): Condition {
    return { variable: this.sum, values: bitsWhere(this.sums, (value) => value === sum) };
  }

  propagate(store: Store): boolean {
    let placed = 0;
    let possible = 0;
    let least = 0;
    let most = 0;
    for (const cell of this.watches) {
      const candidates = store.words[cell];
      if (isSingle(candidates)) placed |= candidates;
      possible |= candidates;
      least += lowest(candidates) + 1;
      most += highest(candidates) + 1;
    }
    return (
      store.narrowAll(
        this.set,
        bitsWhere(EVERY_SET, (set) => !(placed & ~set) && !(set & ~possible)),
      ) &&
      store.narrowAll(
        this.sum,
        bitsWhere(this.sums, (sum) => least <= sum && sum <= most),
      )
    );
  }
}
