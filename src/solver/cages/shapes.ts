import { cellCount } from '../../grid/board';
import { setsMaking } from '../../grid/digits';
import { shapesOf } from '../../grid/shapes';
import type { Cage } from '../../puzzle/cages';
import type { Network } from '../network/network';
import { areasOf } from '../sums/areas';
import { isPacked, keepApart } from './apart';
import { DistinctCage, type CageVariables } from './distinct-cage';
import { Leftovers } from './leftovers';
import { LockedDigits } from './locked-digits';
import { Membership } from './membership';

/** Smaller cages follow from their digits soon enough, unless they fill this share of the board. */
const LARGE = 5;
const NEARLY_ALL = 0.85;
/** With fewer givens, as in a setter's draft, digits come so late that cages one cell smaller count as large. */
const FEW_GIVENS = 5;

/** One declaration: each cage is the shared one, over the digit sets that make its sum. */
export function addShapes(network: Network, cages: readonly Cage[], givens: number): CageVariables[] {
  const { board } = network;
  const packed = isPacked(board, cages);
  const large = givens < FEW_GIVENS ? LARGE - 1 : LARGE;
  const isTight =
    packed && (cages[0].size >= large || cages[0].size * cages.length > NEARLY_ALL * cellCount(board));
  const variables = cages.map((cage) => {
    const sets = setsMaking(board.digits, cage.size, cage.sum);
    return new DistinctCage(network, shapesOf(board, cage), sets, isTight ? 'packed shape' : 'shape');
  });
  keepApart(network, variables, packed);
  if (!isTight || network.impossible) return variables;
  // None of this is needed to be right, and it costs more than it saves unless the cages are large and packed.
  network.isCrowded = true;
  const sums = cages.map(({ sum = 0 }) => sum);
  network.add(new Leftovers(network, areasOf(network), variables, sums));
  network.add(new LockedDigits(network, variables));
  for (const cage of variables) network.add(new Membership(network, cage));
  return variables;
}
