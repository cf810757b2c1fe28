import { isPacked, keepApart } from '../cages/apart';
import { DistinctCage } from '../cages/distinct-cage';
import type { Network } from '../network/network';
import { shapesOf } from '../../grid/shapes';
import type { Store, Variable } from '../network/store';
import { cellCount } from '../../grid/board';
import type { Cage } from '../../puzzle/cages';
import { labelFault } from '../../kinds/cages/loop-labels';
import { PIGEON_SIZE } from '../../puzzle/puzzle';
import { roleDigits } from '../../puzzle/readings';
import type { Flight, Solution } from '../../puzzle/solution';
import { Receiver, type PigeonVariables } from './receiver';
import { Chains, loopGroupsOf } from './chains';
import { Drift, DRIFT_OFFSET } from './drift';
import { Links } from './links';
import { Matching } from './matching';
import { readingTable } from './reading-table';
import { supplies } from './supply';
import { Tally } from './tally';

/** The variables of one declaration, a cage at a time. A value of `next` indexes `cages`. */
export interface LoopVariables {
  cages: readonly Cage[];
  pigeons: PigeonVariables[];
  next: Variable[];
}

/** With fewer cages, a search is over before adding up their drifts has paid for itself. */
const FEWEST_DRIFTING = 11;

export function addLoops(network: Network, cages: readonly Cage[]): LoopVariables {
  const { board } = network;
  // This also keeps a set of cages within one word.
  if (cages.length * PIGEON_SIZE > cellCount(board) || labelFault(cages)) network.impossible = true;
  if (network.impossible || cages.length === 0) return { cages: [], pigeons: [], next: [] };

  const table = readingTable(board);
  const groups = loopGroupsOf(cages);
  const pigeons = cages.map((declared): PigeonVariables => {
    const cage = new DistinctCage(network, shapesOf(board, declared), table.sets);
    return {
      cage,
      received: new Receiver(network, table, cage),
      next: network.variable(cages.length, 'link'),
    };
  });
  const next = pigeons.map((pigeon) => pigeon.next);
  const previous = cages.map(() => network.variable(cages.length, 'link'));
  const group = cages.map(() => network.variable(groups.length, 'aid'));
  cages.forEach((_, i) => {
    network.restrict(next[i], [~(1 << i)]);
    const own = groups.findIndex(({ labelled }) => labelled & (1 << i));
    if (own >= 0) network.restrict(group[i], [1 << own]);
  });
  const shaped = pigeons.map((pigeon) => pigeon.cage);
  const ownSums = pigeons.map(({ received }) => received.sum);
  keepApart(network, shaped, isPacked(board, cages));
  for (const supply of supplies(board, shaped)) network.add(supply);
  network.add(new Links(pigeons));
  network.add(new Matching(next, previous));
  network.add(new Chains(groups, next, previous, group, ownSums));
  const drifts =
    cages.length < FEWEST_DRIFTING
      ? []
      : pigeons.map(({ received }) => new Drift(network, table, received).drift);
  groups.forEach(({ loops, length, total }, i) => {
    const count = loops * length;
    if (total !== undefined) network.add(new Tally(ownSums, group, 1 << i, count, loops * total));
    if (drifts.length) network.add(new Tally(drifts, group, 1 << i, count, count * DRIFT_OFFSET));
  });
  return { cages, pigeons, next };
}

/** The loops of a settled store. One with labels starts at the labelled cage that points at the other. */
export function readLoops(
  { board }: Network,
  store: Store,
  { cages, pigeons, next }: LoopVariables,
  { digits, shapes }: Omit<Solution, 'loops'>,
): Flight[][] {
  const after = (i: number) => store.value(next[i]);
  const flightFrom = (i: number): Flight => {
    const { reading, readings } = pigeons[after(i)].received;
    const { target, sum } = readingTable(board).readings[readings[store.value(reading)]];
    const { row, column, tens, ones } = roleDigits(board, { target, sum });
    const cells = shapes[cages[i].id];
    const holding = (digit: number) => cells[cells.findIndex((cell) => digits[cell] === digit)];
    const roles = { row: holding(row), column: holding(column), tens: holding(tens), ones: holding(ones) };
    return { from: cages[i].id, to: cages[after(i)].id, target, sum, roles };
  };
  const unlabelled = cages.every(({ label }) => !label);
  const flown = new Set<number>();
  const loops: Flight[][] = [];
  cages.forEach(({ label }, first) => {
    if (flown.has(first) || !(unlabelled || (label && cages[after(first)].label))) return;
    const loop: Flight[] = [];
    for (let i = first; !flown.has(i); i = after(i)) {
      flown.add(i);
      loop.push(flightFrom(i));
    }
    loops.push(loop);
  });
  return loops;
}
