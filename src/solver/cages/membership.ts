import { CELL_WORDS, cellSets, lowest } from '../../util/bits';
import type { Network } from '../network/network';
import type { Propagator, Store, Variable } from '../network/store';
import type { DistinctCage } from './distinct-cage';

const INSIDE = 0b01;
const OUTSIDE = 0b10;

/**
 * A yes-or-no variable for each cell that a cage may take. One failure then rules out every shape through the cell,
 * and the search learns which cells are contested. Safe because each only restates the shapes.
 */
export class Membership implements Propagator {
  readonly watches: Variable[];
  readonly cost = 4;
  readonly idempotent = true;
  /** By cell. */
  private readonly variables = new Int32Array(32 * CELL_WORDS);
  /** The cells whose variable was in doubt at the last run. */
  private readonly open: Variable;

  constructor(
    network: Network,
    private readonly cage: DistinctCage,
  ) {
    const cells = cage.cells.filter((cell) => !cage.shapes.every((shape) => shape.includes(cell)));
    for (const cell of cells) this.variables[cell] = network.variable(2, 'membership');
    const open = cellSets([cells]);
    this.open = network.reserve(CELL_WORDS, (w) => open[w]);
    this.watches = [cage.reach, cage.core, ...cells.map((cell) => this.variables[cell])];
  }

  propagate(store: Store): boolean {
    const { words } = store;
    const { cage, variables, open } = this;
    for (let w = 0; w < CELL_WORDS; w++)
      for (let bits = words[open + w]; bits; bits &= bits - 1) {
        const own = bits & -bits;
        const cell = w * 32 + lowest(bits);
        const allowed =
          words[cage.core + w] & own ? INSIDE : words[cage.reach + w] & own ? INSIDE | OUTSIDE : OUTSIDE;
        if (!store.narrow(variables[cell], allowed)) return false;
        const left = words[variables[cell]];
        if (left === (INSIDE | OUTSIDE)) continue;
        words[open + w] ^= own;
        if (left !== allowed && !cage.decide(store, cell, left === INSIDE)) return false;
      }
    return true;
  }
}
