import { isPacked, keepApart } from '../cages/apart';
import type { Network } from '../network/network';
import { onTrial } from '../network/on-trial';
import { shapesOf } from '../../grid/shapes';
import type { Propagator, Store, Variable } from '../network/store';
import { cellCount } from '../../grid/board';
import type { Cage } from '../../puzzle/cages';
import { labelFault } from '../../kinds/cages/loop-labels';
import { PIGEON_SIZE } from '../../puzzle/puzzle';
import { roleDigits } from '../../puzzle/readings';
import type { Flight, Solution } from '../../puzzle/solution';
import { lowBits, lowest } from '../../util/bits';
import { Receiver, type PigeonVariables } from './receiver';
import { Chains, loopGroupsOf, type LoopGroup } from './chains';
import { CageSum } from './cage-sum';
import { Links } from './links';
import { PigeonCage } from './pigeon-cage';
import { Matching } from './matching';
import { readingTable, type ReadingTable } from './reading-table';
import { Balance } from './balance';
import { coversOf, Stock } from './stock';
import { RunningTotal } from './running-total';
import { Tally } from './tally';

/** The variables of one declaration, a cage at a time. A value of `next` indexes `cages`. */
export interface LoopVariables {
  cages: readonly Cage[];
  pigeons: PigeonVariables[];
  next: Variable[];
}

/** Cages to each copy of a digit: eleven on 9×9, and seven on 6×6. */
const CROWDED = 1.12;
/**
 * With fewer, counting digits pays only in a long search, as when the cages lie in one part of the board. It waits so many
 * nodes, and as many again for each given, since givens make a search long for other reasons.
 */
const COUNTING_NODES = 1000;
/** On hard puzzles it finds less than this, and would slow the search by half. */
const COUNTING_YIELD = 0.03;
/** Among so many cages, a link settles less than it does among a few. */
const CROWDED_LINK = 1 / 16;
/** Each run mends the near miss of those before it, so many short ones do best. */
const CROWDED_RUN_GROWTH = 1.02;

/** The tens digits run out first. None of this is needed to be right. */
function addCounts(
  network: Network,
  table: ReadingTable,
  pigeons: readonly PigeonVariables[],
  isCrowded: boolean,
  givens: number,
): void {
  const { board } = network;
  const cages = pigeons.map(({ cage }) => cage);
  const copies = cellCount(board) / board.digits.length;
  const counter = () => network.variable(cages.length + 1);
  // With only one cage too many for the 1s, it is enough at first to count those that must hold one.
  if (!isCrowded && cages.length > copies && coversOf(board).length) {
    const ones = counter();
    network.restrict(ones, [lowBits(copies + 1)]);
    network.add(new Stock(network, cages, [], 1, ones));
  }
  const counts = [counter(), counter()];
  function make(): Propagator[] {
    const covers = coversOf(board);
    if (!covers.length) return [];
    const stocks = counts.map((count, i) => new Stock(network, cages, covers, i + 1, count));
    const receivers = pigeons.map(({ received }) => received);
    return [...stocks, new Balance(table, receivers, stocks, copies)];
  }
  if (isCrowded) {
    network.add(...make());
    network.isCrowded = true;
    network.runGrowth = CROWDED_RUN_GROWTH;
  } else
    network.postponed.push({
      nodes: COUNTING_NODES * (1 + givens),
      make: () => onTrial(make(), COUNTING_YIELD),
    });
}

/** The cages' shapes and sets of digits, which need no pointing. */
function addCages(network: Network, cages: readonly Cage[]): PigeonCage[] {
  const { board } = network;
  const shaped = cages.map(
    (cage) => new PigeonCage(network, shapesOf(board, cage), readingTable(board).sets),
  );
  keepApart(network, shaped, isPacked(board, cages));
  return shaped;
}

/** Which label's loops each cage is on. Their sums make the label's total. */
function addGroups(network: Network, groups: readonly LoopGroup[], sums: readonly Variable[]): Variable[] {
  const group = sums.map(() => network.variable(groups.length, 'aid'));
  groups.forEach(({ loops, length, total, labelled }, own) => {
    for (let bits = labelled; bits; bits &= bits - 1) network.restrict(group[lowest(bits)], [1 << own]);
    if (total !== undefined) network.add(new Tally(sums, group, 1 << own, loops * length, loops * total));
  });
  return group;
}

/** Cages that could each be a pigeon cage, and that make their labels' totals, but that point nowhere. */
export function addUnpointed(network: Network, cages: readonly Cage[]): PigeonCage[] {
  const shaped = addCages(network, cages);
  for (const cage of shaped) network.add(new CageSum(network, cage));
  addGroups(
    network,
    loopGroupsOf(cages),
    shaped.map((cage) => cage.sum),
  );
  return shaped;
}

export function addLoops(network: Network, cages: readonly Cage[], givens: number): LoopVariables {
  const { board } = network;
  // This also keeps a set of cages within one word.
  if (cages.length * PIGEON_SIZE > cellCount(board) || labelFault(cages)) network.impossible = true;
  if (network.impossible || cages.length === 0) return { cages: [], pigeons: [], next: [] };

  const table = readingTable(board);
  const groups = loopGroupsOf(cages);
  const isCrowded = cages.length * board.digits.length > CROWDED * cellCount(board);
  const link = () => network.variable(cages.length, 'link', isCrowded ? CROWDED_LINK : 1);
  const pigeons = addCages(network, cages).map((cage): PigeonVariables => ({
    cage,
    received: new Receiver(network, table, cage),
    next: link(),
  }));
  const next = pigeons.map((pigeon) => pigeon.next);
  const previous = cages.map(link);
  next.forEach((own, i) => network.restrict(own, [~(1 << i)]));
  const ownSums = pigeons.map(({ cage }) => cage.sum);
  const group = addGroups(network, groups, ownSums);
  network.add(new Links(pigeons));
  network.add(new Matching(next, previous));
  network.add(new Chains(groups, next, previous, group, ownSums));
  groups.forEach(({ loops, total }, own) => {
    if (total !== undefined) network.add(new RunningTotal(pigeons, group, 1 << own, loops * total));
  });
  addCounts(network, table, pigeons, isCrowded, givens);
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
