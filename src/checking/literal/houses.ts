import { cellsOf } from '../../grid/board';
import { unique } from '../../util/lists';
import type { Problem } from '../../puzzle/problem';
import type { Solution } from '../../puzzle/solution';

/** Every cell holds one of the board's digits, the givens stand, and no house repeats a digit. */
export function keepsHouses({ board, givens }: Problem, { digits }: Solution): boolean {
  return (
    cellsOf(board).every((cell) => board.digits.includes(digits[cell])) &&
    givens.every((given, cell) => given === 0 || given === digits[cell]) &&
    board.houses.every((house) => unique(house.map((cell) => digits[cell])).length === house.length)
  );
}
