import { setsMaking } from '../../grid/digits';
import { shapesOf } from '../../grid/shapes';
import type { Cage } from '../../puzzle/cages';
import type { Network } from '../network/network';
import { isPacked, keepApart } from './apart';
import { DistinctCage, type CageVariables } from './distinct-cage';
import { Leftovers } from './leftovers';

/** One declaration: each cage is the shared one, over the digit sets that make its sum. */
export function addShapes(network: Network, cages: readonly Cage[]): CageVariables[] {
  const { board } = network;
  const packed = isPacked(board, cages);
  const variables = cages.map(
    (cage) =>
      new DistinctCage(
        network,
        shapesOf(board, cage),
        setsMaking(board.digits, cage.size, cage.sum),
        packed ? 'packed shape' : 'shape',
      ),
  );
  keepApart(network, variables, packed);
  if (packed)
    network.add(
      new Leftovers(
        network,
        variables,
        cages.map(({ sum = 0 }) => sum),
      ),
    );
  return variables;
}
