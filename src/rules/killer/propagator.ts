import { DistinctCage, type CageVariables } from '../../core/cage';
import type { Network } from '../../core/network';
import type { Cage } from '../../puzzle/cages';
import { setsMaking } from '../../puzzle/digits';
import { RepeatingCage } from './repeating-cage';
import { Sum } from './sum-propagator';

export function addKiller(network: Network, { known, sum, repeats }: Cage): CageVariables {
  if (repeats) {
    const cage = new RepeatingCage(network, known);
    network.add(cage);
    if (sum !== undefined) network.add(new Sum(known, [], sum));
    return cage;
  }
  return new DistinctCage(network, [known], setsMaking(network.board.digits, known.length, sum));
}
