import { DistinctCage, type CageVariables } from './distinct-cage';
import type { Network } from '../network/network';
import type { Cage } from '../../puzzle/cages';
import { setsMaking } from '../../grid/digits';
import { RepeatingCage } from './repeating-cage';
import { difference } from '../digits/sum';

export function addKiller(network: Network, { known, sum, repeats }: Cage): CageVariables {
  if (repeats) {
    const cage = new RepeatingCage(network, known);
    network.add(cage);
    if (sum !== undefined) network.add(difference(known, [], sum));
    return cage;
  }
  return new DistinctCage(network, [known], setsMaking(network.board.digits, known.length, sum));
}
