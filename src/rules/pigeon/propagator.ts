import { keepApart } from '../../core/apart';
import { DistinctCage } from '../../core/cage';
import type { Network } from '../../core/network';
import { shapesOf } from '../../core/shapes';
import type { Store, Variable } from '../../core/store';
import { cellCount } from '../../puzzle/board';
import type { Cage } from '../../puzzle/cages';
import { labelProblem } from '../../puzzle/loops';
import { PIGEON_SIZE } from '../../puzzle/puzzle';
import { roleDigits } from '../../puzzle/readings';
import type { Flight, Solution } from '../../puzzle/solution';
import type { Bird, Message } from './propagators/bird';
import { Chains } from './propagators/chains';
import { flocksOf, type Flock } from './propagators/flocks';
import { Links } from './propagators/links';
import { Matching } from './propagators/matching';
import { DRIFT_OFFSET, readingTable } from './propagators/reading-table';
import { Receiver } from './propagators/receiver';
import { Sender } from './propagators/sender';
import { supplies } from './propagators/supply';
import { Tally } from './propagators/tally';

/** The variables of one declaration, a cage at a time. A value of `next` indexes `cages`. */
export interface LoopVariables {
  cages: readonly Cage[];
  birds: Bird[];
  next: Variable[];
}

function addTallies(
  network: Network,
  flocks: readonly Flock[],
  flock: Variable[],
  messages: Message[],
): void {
  const drifts = messages.map(({ drift }) => drift);
  const sums = messages.map(({ sum }) => sum);
  flocks.forEach(({ loops, length, total }, i) => {
    const count = loops * length;
    network.add(new Tally(drifts, flock, 1 << i, count, count * DRIFT_OFFSET));
    if (total !== undefined) network.add(new Tally(sums, flock, 1 << i, count, loops * total));
  });
}

export function addLoops(network: Network, cages: readonly Cage[]): LoopVariables {
  const { board } = network;
  // This also keeps a set of cages within one word.
  if (cages.length * PIGEON_SIZE > cellCount(board) || labelProblem(cages)) network.impossible = true;
  if (network.impossible || cages.length === 0) return { cages: [], birds: [], next: [] };

  const table = readingTable(board);
  const flocks = flocksOf(cages);
  const birds = cages.map((declared): Bird => {
    const cage = new DistinctCage(network, shapesOf(board, declared), table.sets);
    const received = new Receiver(network, table, cage);
    return { cage, received, sent: new Sender(network, table, cage, received.sum) };
  });
  const next = cages.map(() => network.variable(cages.length, 'link'));
  const previous = cages.map(() => network.variable(cages.length, 'link'));
  const flock = cages.map(() => network.variable(flocks.length, 'aid'));
  cages.forEach((_, i) => {
    network.restrict(next[i], [~(1 << i)]);
    const own = flocks.findIndex(({ labelled }) => labelled & (1 << i));
    if (own >= 0) network.restrict(flock[i], [1 << own]);
  });
  const shaped = birds.map((bird) => bird.cage);
  const sent = birds.map((bird) => bird.sent);
  const received = birds.map((bird) => bird.received);
  const ownSums = received.map(({ sum }) => sum);
  keepApart(network, shaped);
  for (const supply of supplies(board, shaped)) network.add(supply);
  network.add(new Links(birds, next, table.words));
  network.add(new Matching(next, previous));
  network.add(new Chains(flocks, next, previous, flock, ownSums));
  // Each reading is both sent and received, so a loop's figures add up the same from either side.
  addTallies(network, flocks, flock, sent);
  addTallies(network, flocks, flock, received);
  return { cages, birds, next };
}

/** The loops of a settled store. One with labels starts at the labelled cage that points at the other. */
export function readLoops(
  { board }: Network,
  store: Store,
  { cages, birds, next }: LoopVariables,
  { digits, shapes }: Omit<Solution, 'loops'>,
): Flight[][] {
  const after = (i: number) => store.value(next[i]);
  const flightFrom = (i: number): Flight => {
    const { target, sum } = readingTable(board).readings[store.value(birds[i].sent.reading)];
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
