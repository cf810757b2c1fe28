import { narrowing, type Conclusion } from '../proof/deduction';
import type { Knowledge } from '../knowledge/knowledge';
import type { Cell } from '../../grid/board';
import { bit, digitsOf, type Digit } from '../../grid/digits';
import { total } from '../../util/lists';

/** The most empty cells whose digits a player is asked to try in every combination. */
export const TRIED = 4;

/** By cell: the digits of every way to make one of the sums, with cells that see each other differing. */
function tryAll(k: Knowledge, cells: Cell[], sums: number[]): number[] {
  const support = cells.map(() => 0);
  const clashes = cells.map((cell, i) =>
    cells.slice(0, i).flatMap((other, j) => (k.sees(cell, other) ? [j] : [])),
  );
  const chosen: Digit[] = [];
  function extend(index: number, made: number): void {
    if (index === cells.length) {
      if (sums.includes(made)) chosen.forEach((digit, i) => (support[i] |= bit(digit)));
      return;
    }
    for (const digit of digitsOf(k.candidates[cells[index]])) {
      if (clashes[index].some((other) => chosen[other] === digit)) continue;
      chosen[index] = digit;
      extend(index + 1, made + digit);
    }
  }
  extend(0, 0);
  return support;
}

/** By cell: the digits that the others' least and greatest digits leave possible. */
function bound(k: Knowledge, cells: Cell[], sums: number[]): number[] {
  const options = cells.map((cell) => digitsOf(k.candidates[cell]));
  const least = total(options.map((digits) => digits[0]));
  const most = total(options.map((digits) => digits[digits.length - 1]));
  return options.map((digits) =>
    digits
      .filter((digit) =>
        sums.some(
          (sum) => sum - digit >= least - digits[0] && sum - digit <= most - digits[digits.length - 1],
        ),
      )
      .reduce((set, digit) => set | bit(digit), 0),
  );
}

/** What follows for empty cells that add up to one of the sums. */
export function summingTo(k: Knowledge, cells: Cell[], sums: number[]): Conclusion[] {
  const support = (cells.length <= TRIED ? tryAll : bound)(k, cells, sums);
  return cells.flatMap((cell, i) => (support[i] === k.candidates[cell] ? [] : [narrowing(cell, support[i])]));
}
