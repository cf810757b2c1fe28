import { keepApart } from '../../core/apart';
import { DistinctCage, type CageVariables } from '../../core/cage';
import type { Network } from '../../core/network';
import { shapesOf } from '../../core/shapes';
import type { Cage } from '../../puzzle/cages';
import { SET_SUM, setOf, subsetsOf } from '../../puzzle/digits';

/** One declaration: each cage is the shared one, over the digit sets that make its sum. */
export function addShapes(network: Network, cages: readonly Cage[]): CageVariables[] {
  const { board } = network;
  const variables = cages.map((cage) => {
    const sets = subsetsOf(setOf(board.digits), cage.size).filter((set) => SET_SUM[set] === cage.sum);
    return new DistinctCage(network, shapesOf(board, cage), sets);
  });
  keepApart(network, variables);
  return variables;
}
