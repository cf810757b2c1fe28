import { cellCount, type Cell } from '../../grid/board';
import { OneOfSets } from '../digits/one-of-sets';
import type { Network, Purpose } from '../network/network';
import { onTrial } from '../network/on-trial';
import type { Peers } from '../network/peers';
import { LATE_COST, type Variable, type Propagator, type Store } from '../network/store';
import { combinations } from './combined';
import { fill, leastOf, setsUpTo } from './filling';
import { groupsOf, type Equation, type Group, type GroupedSum } from './groups';
import { leftovers } from './implied';
import { Linear } from './linear';
import { LooseSum } from './loose-sum';

/** An implied sum with more cells and groups than this between them prunes too little to pay for itself. */
const MOST_PARTS = 11;

/** After how many nodes sums are combined, in a quick search and then a wide one. */
const COMBINE_AFTER = [50, 100];
/** Where cages cover this share of the board, innies and outies are worth branching on, and leave combining little to find. */
const COVERED = 0.75;
/** So there it waits until the search has cost about as much as it will. */
const COVERED_DELAY = 12;

/** As a choice, the set or the subtotal of so many cells. With more of them, it settles much more. */
const SET_WORTH = [0, 0, 0.05, 0.2, 1, 1.25];
const subtotalWorth = (cells: number): number => 0.75 * cells * cells;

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
  function add(groups: Group[], total: number, isChoice: boolean): void {
    const rest = groups.reduce((left, { cells, weight }) => left - weight * leastOf(cells.length), total);
    if (groups.length === 1) {
      const [{ cells, weight }] = groups;
      const sets = setsUpTo(network.top)[cells.length][rest / weight] ?? [];
      network.add(
        new OneOfSets(
          network,
          cells,
          sets,
          isChoice ? 'cage set' : undefined,
          SET_WORTH[Math.min(cells.length, 5)],
        ),
      );
    } else {
      const terms = groups.map(({ cells }) => totalOf(cells, isChoice ? 'aid' : undefined));
      network.add(
        new Linear(
          terms,
          groups.map(({ weight }) => weight),
          rest,
        ),
      );
    }
  }

  let caged = 0;
  for (const equation of equations) {
    const groups = groupsOf(network, equation);
    add(groups, equation.total, true);
    if (groups.length === 1) caged += equation.cells.length;
  }
  const isCovered = caged > COVERED * cellCount(network.board);
  for (const equation of leftovers(network, [...equations, ...enforced])) {
    const { cells, total } = equation;
    const groups = groupsOf(network, equation);
    if (cells.length + groups.length > MOST_PARTS) continue;
    if (groups.length > 1 && cells.length > 4) network.add(...sumOnTrial(network.peers, { groups, total }));
    else add(groups, total, isCovered && groups.length === 1);
  }
  // With greater digits, the totals of a group would not fit a word.
  if (network.top > 9) return;
  const combined = new Set<string>();
  const delay = isCovered ? COVERED_DELAY : 1;
  for (const nodes of COMBINE_AFTER)
    network.postponed.push({
      nodes: nodes * delay,
      make: () =>
        combinations(network, equations, nodes > COMBINE_AFTER[0])
          .filter((sum) => combined.size < combined.add(JSON.stringify(sum)).size)
          .flatMap((sum) => sumOnTrial(network.peers, sum)),
    });
}

/** For each of its cells, an implied sum must find a conflict in this share of its runs. */
const LEAST_YIELD = 0.0005;

function sumOnTrial(peers: Peers, { groups, total }: GroupedSum): Propagator[] {
  const sum = new LooseSum(peers, groups, total);
  const watches = groups.flatMap(({ cells }) => cells);
  const propagate = (store: Store) => sum.propagate(store);
  return onTrial([{ watches, cost: LATE_COST, idempotent: true, propagate }], LEAST_YIELD * watches.length);
}

/** What some cells that all see each other add up to, counted from the least that they could. */
class Subtotal implements Propagator {
  readonly total: Variable;
  readonly watches: Variable[];
  readonly cost: number;
  readonly thorough: boolean;
  readonly idempotent = true;
  private readonly peers: Peers;

  constructor(
    network: Network,
    private readonly cells: readonly Cell[],
    purpose?: Purpose,
  ) {
    this.total = network.variable(
      setsUpTo(network.top)[cells.length].length,
      purpose,
      subtotalWorth(cells.length),
    );
    this.watches = [...cells, this.total];
    // So few are filled exactly.
    this.thorough = cells.length <= 3;
    this.cost = this.thorough ? 1 : 2;
    this.peers = network.peers;
    network.add(this);
  }

  propagate(store: Store): boolean {
    return store.narrow(this.total, fill(store, this.peers, this.cells, store.words[this.total]));
  }
}
