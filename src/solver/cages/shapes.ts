import { cellCount } from '../../grid/board';
import { setsMaking } from '../../grid/digits';
import { shapesOf } from '../../grid/shapes';
import type { Cage } from '../../puzzle/cages';
import type { Network } from '../network/network';
import { isPacked, keepApart } from './apart';
import { DistinctCage, type CageVariables } from './distinct-cage';
import { Leftovers } from './leftovers';
import { Membership } from './membership';

/** Smaller cages follow from their digits soon enough, unless they fill this share of the board. */
const LARGE = 5;
const NEARLY_ALL = 0.85;

/** One declaration: each cage is the shared one, over the digit sets that make its sum. */
export function addShapes(network: Network, cages: readonly Cage[]): CageVariables[] {
  const { board } = network;
  const packed = isPacked(board, cages);
  // Innies and outies soon show a wrong way of laying the shapes, so with them it pays to lay the shapes first.
  const shapesFirst =
    packed && (cages[0].size >= LARGE || cages[0].size * cages.length > NEARLY_ALL * cellCount(board));
  const variables = cages.map((cage) => {
    const sets = setsMaking(board.digits, cage.size, cage.sum);
    return new DistinctCage(network, shapesOf(board, cage), sets, shapesFirst ? 'packed shape' : 'shape');
  });
  keepApart(network, variables, packed);
  const sums = cages.map(({ sum = 0 }) => sum);
  if (shapesFirst) network.add(new Leftovers(network, variables, sums));
  if (shapesFirst) for (const cage of variables) network.add(new Membership(network, cage));
  return variables;
}
