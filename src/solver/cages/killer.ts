import { different, type Constraint } from '../../constraints/constraint';
import { setsMaking } from '../../grid/digits';
import type { Cage } from '../../puzzle/cages';
import type { Network } from '../network/network';
import { DistinctCage, type CageVariables } from './distinct-cage';
import { RepeatingCage } from './repeating-cage';

/** Only the solver reads these constraints, and it needs no reasons. */
const unspoken = (): string => '';

export const killerConstraints = ({ known, sum, repeats }: Cage): Constraint[] => [
  ...(repeats ? [] : [different(known, unspoken)]),
  ...(sum === undefined
    ? []
    : [{ type: 'sum' as const, cells: known, weights: known.map(() => 1), total: sum, reason: unspoken }]),
];

/** A killer cage needs variables of its own only once the player's notes speak of it. */
export function addKillerVariables(network: Network, { known, sum, repeats }: Cage): CageVariables {
  if (!repeats)
    return new DistinctCage(network, [known], setsMaking(network.board.digits, known.length, sum));
  const cage = new RepeatingCage(network, known);
  network.add(cage);
  return cage;
}
