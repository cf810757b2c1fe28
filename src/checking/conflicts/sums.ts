import type { Board } from '../../grid/board';
import { setOf, SET_SUM, subsetsOf } from '../../grid/digits';
import { ascending, total } from '../../util/lists';
import type { CageSketch } from './sketch';

/** The sums that a cage could reach from the digits inside it, whatever sum it shows. */
export function sumsInReach(board: Board, { cage, placed }: CageSketch): number[] {
  const empty = cage.size - placed.length;
  if (!cage.repeats)
    return ascending(
      subsetsOf(setOf(board.digits) & ~setOf(placed), empty).map((set) => total(placed) + SET_SUM[set]),
    );
  let sums = [total(placed)];
  for (let n = 0; n < empty; n++)
    sums = ascending(sums.flatMap((sum) => board.digits.map((digit) => sum + digit)));
  return sums;
}
