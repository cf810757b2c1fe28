import type { Constraint, Table } from '../constraints/constraint';
import type { Cell } from '../grid/board';
import { SET_SIZE } from '../grid/digits';
import { sameList } from '../util/lists';
import { Paths } from './digits/automaton';
import { Counted } from './digits/count';
import { Different } from './digits/different';
import { Grid } from './digits/grid';
import { OneOfSets } from './digits/one-of-sets';
import { Pairs, type RelatedPair } from './digits/pairs';
import { Relation } from './digits/relation';
import { Rows } from './digits/table';
import { Tested } from './digits/tested';
import type { Network } from './network/network';
import type { Equation } from './sums/groups';
import { addSums } from './sums/sums';

/** Fewer cells that must differ need nothing but their peers. */
const FEWEST_CROWDED = 5;

function addTable(network: Network, table: Table): void {
  const { cells, rows } = table;
  const isOneSet = rows.every(({ sets }) =>
    sets.every((set) => set === sets[0] && SET_SIZE[set] === cells.length),
  );
  network.add(
    isOneSet && network.peers.allDiffer(cells)
      ? new OneOfSets(
          network,
          cells,
          rows.map(({ sets }) => sets[0]),
        )
      : new Rows(network, table),
  );
}

/** Adds the constraints, and gives the rules that follow up each change to a cell. */
export function addConstraints(network: Network, constraints: readonly Constraint[]): Grid {
  const { board, peers } = network;
  const groups: (readonly Cell[])[] = [];
  const pairs: RelatedPair[] = [];
  // First, all that says which cells see each other, since the other propagators are built on that.
  for (const constraint of constraints) {
    const { cells } = constraint;
    if (constraint.type === 'different') groups.push(cells);
    if (constraint.type !== 'pair') continue;
    const { allows } = constraint;
    if (!board.digits.some((digit) => allows(digit, digit))) peers.separate(cells);
    if (!constraint.implied) pairs.push({ cells, relation: Relation.where(allows, network.top) });
  }
  for (const cells of groups) network.separate(cells);

  const sums: Equation[] = [];
  const filled: (readonly Cell[])[] = [];
  for (const constraint of constraints) {
    if (constraint.type === 'allowed')
      for (const cell of constraint.cells) network.restrict(cell, [constraint.digits]);
    if (constraint.implied) continue;
    if (constraint.type === 'sum') sums.push(constraint);
    if (constraint.type === 'count') network.add(new Counted(network, constraint));
    if (constraint.type === 'table') addTable(network, constraint);
    if (constraint.type === 'test') network.add(new Tested(constraint));
    if (constraint.type === 'automaton') network.add(new Paths(network, constraint));
    if (constraint.type === 'sum' || constraint.type === 'table') filled.push(constraint.cells);
  }
  for (const cells of [...board.houses, ...groups])
    if (cells.length > board.digits.length) network.impossible = true;
    else if (
      cells.length >= FEWEST_CROWDED &&
      cells.length < board.digits.length &&
      !filled.some((other) => sameList(other, cells))
    )
      network.add(new Different(cells));
  const pairSums = pairs
    .filter(({ relation }) => relation.total)
    .map(({ cells, relation }) => ({ cells, weights: [1, 1], total: relation.total! }));
  addSums(network, sums, pairSums);
  return new Grid(network, new Pairs(network, pairs));
}
