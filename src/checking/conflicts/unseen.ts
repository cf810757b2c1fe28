import type { Board, Cell } from '../../grid/board';
import { bit, setOf, type Digit, type DigitSet } from '../../grid/digits';

/** The digits that no other cell of this cell's houses holds. */
export function unseenDigits(board: Board, digits: Digit[], cell: Cell): DigitSet {
  let unseen = setOf(board.digits);
  for (const house of board.houses)
    if (house.includes(cell))
      for (const other of house) if (other !== cell && digits[other]) unseen &= ~bit(digits[other]);
  return unseen;
}
