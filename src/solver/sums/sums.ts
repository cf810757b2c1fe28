import type { Cell } from '../../grid/board';
import { OneOfSets } from '../digits/one-of-sets';
import type { Network, Purpose } from '../network/network';
import type { Peers } from '../network/peers';
import { LATE_COST, type Variable, type Propagator, type Store } from '../network/store';
import { fill, leastOf, setsUpTo } from './filling';
import { groupsOf, type Equation, type Group } from './groups';
import { leftovers, shortened } from './implied';
import { Linear } from './linear';
import { LooseSum } from './loose-sum';

/** An implied sum with more cells and groups than this between them prunes too little to pay for itself. */
const MOST_PARTS = 9;

/** Adds the equations, and those that they imply. The ones `enforced` by other means are only drawn on. */
export function addSums(
  network: Network,
  equations: readonly Equation[],
  enforced: readonly Equation[],
): void {
  const subtotals = new Map<string, Variable>();
  function totalOf(cells: Cell[], purpose?: Purpose): Variable {
    if (cells.length === 1) return cells[0];
    const key = String.fromCharCode(...cells);
    if (!subtotals.has(key)) subtotals.set(key, new Subtotal(network, cells, purpose).total);
    return subtotals.get(key)!;
  }

  /** One group is a cage. Several are a linear equation in their subtotals, which sums over the same cells share. */
  function add(groups: Group[], total: number, isStated: boolean): void {
    const rest = groups.reduce((left, { cells, weight }) => left - weight * leastOf(cells.length), total);
    if (groups.length === 1) {
      const [{ cells, weight }] = groups;
      const sets = setsUpTo(network.top)[cells.length][rest / weight] ?? [];
      network.add(new OneOfSets(network, cells, sets, isStated ? 'cage set' : undefined));
    } else {
      const terms = groups.map(({ cells }) => totalOf(cells, isStated ? 'aid' : undefined));
      network.add(
        new Linear(
          terms,
          groups.map(({ weight }) => weight),
          rest,
        ),
      );
    }
  }

  for (const equation of equations) add(groupsOf(network, equation), equation.total, true);
  for (const equation of equations) {
    const shorter = shortened(network, equation);
    if (shorter) add(groupsOf(network, shorter), shorter.total, false);
  }
  for (const equation of leftovers(network, [...equations, ...enforced])) {
    const { cells, total } = equation;
    const groups = groupsOf(network, equation);
    if (cells.length + groups.length > MOST_PARTS) continue;
    if (groups.length > 1 && cells.length > 3) {
      const sum = new LooseSum(network.peers, groups, total);
      network.add({
        watches: cells,
        cost: LATE_COST,
        idempotent: true,
        propagate: (store) => sum.propagate(store),
      });
    } else add(groups, total, false);
  }
}

/** What some cells that all see each other add up to, counted from the least that they could. */
class Subtotal implements Propagator {
  readonly total: Variable;
  readonly watches: Variable[];
  readonly cost: number;
  readonly idempotent = true;
  private readonly peers: Peers;

  constructor(
    network: Network,
    private readonly cells: readonly Cell[],
    purpose?: Purpose,
  ) {
    this.total = network.variable(setsUpTo(network.top)[cells.length].length, purpose);
    this.watches = [...cells, this.total];
    this.cost = cells.length <= 3 ? 1 : 2;
    this.peers = network.peers;
    network.add(this);
  }

  propagate(store: Store): boolean {
    return store.narrow(this.total, fill(store, this.peers, this.cells, store.words[this.total]));
  }
}
