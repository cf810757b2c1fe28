import type { Constraint, Sum, Table } from '../constraints/constraint';
import { setOf, SET_SIZE, setsMaking, type Digit } from '../grid/digits';
import { DistinctCage } from './cages/distinct-cage';
import { Paths } from './digits/automaton';
import { Counted } from './digits/count';
import { House } from './digits/house';
import { Related } from './digits/pair';
import { WeightedSum } from './digits/sum';
import { Rows } from './digits/table';
import type { Network } from './network/network';

const differ = (a: Digit, b: Digit): boolean => a !== b;

function addSum(network: Network, { cells, weights, total }: Sum): void {
  const { digits } = network.board;
  if (cells.length && weights.every((weight) => weight === 1) && network.arePeers(cells))
    new DistinctCage(network, [[...cells]], setsMaking(digits, cells.length, total));
  else network.add(new WeightedSum(cells, weights, total));
}

function addTable(network: Network, table: Table): void {
  const { cells, rows } = table;
  const digits = setOf(network.board.digits);
  const isOneSet = rows.every(({ sets }) =>
    sets.every((set) => set === sets[0] && !(set & ~digits) && SET_SIZE[set] === cells.length),
  );
  if (isOneSet && network.arePeers(cells))
    new DistinctCage(
      network,
      [[...cells]],
      rows.map(({ sets }) => sets[0]),
    );
  else network.add(new Rows(network, table));
}

export function addConstraint(network: Network, constraint: Constraint): void {
  const { cells } = constraint;
  switch (constraint.type) {
    case 'different':
      return network.add(cells.length === 2 ? new Related(cells, differ) : new House(cells));
    case 'allowed':
      return cells.forEach((cell) => network.restrict(cell, [constraint.digits]));
    case 'pair':
      return network.add(new Related(cells, constraint.allows));
    case 'sum':
      return addSum(network, constraint);
    case 'count':
      return network.add(new Counted(constraint));
    case 'table':
      return addTable(network, constraint);
    case 'automaton':
      return network.add(new Paths(constraint, network.board.digits));
  }
}
