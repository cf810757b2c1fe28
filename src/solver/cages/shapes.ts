import { keepApart } from './apart';
import { DistinctCage, type CageVariables } from './distinct-cage';
import type { Network } from '../network/network';
import { shapesOf } from '../../grid/shapes';
import type { Cage } from '../../puzzle/cages';
import { setsMaking } from '../../grid/digits';

/** One declaration: each cage is the shared one, over the digit sets that make its sum. */
export function addShapes(network: Network, cages: readonly Cage[]): CageVariables[] {
  const { board } = network;
  const variables = cages.map(
    (cage) => new DistinctCage(network, shapesOf(board, cage), setsMaking(board.digits, cage.size, cage.sum)),
  );
  keepApart(network, variables);
  return variables;
}
