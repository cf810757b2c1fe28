// What a stored answer keeps, read literally.
import type { Board, Cell } from '../grid/board';
import type { Digit } from '../grid/digits';
import { isClue, kindOf } from '../kinds/registry';
import { ascending, total, unique } from '../util/lists';
import type { Meaning } from './puzzle';

/** Without the houses that it breaks, and with any further digits that it uses. */
export function boardKeptBy(answer: Digit[], board: Board): Board {
  const digitsIn = (cells: Cell[]) => cells.map((cell) => answer[cell]).filter(Boolean);
  return {
    ...board,
    digits: ascending([...board.digits, ...answer.filter(Boolean)]),
    houses: board.houses.filter((house) => unique(digitsIn(house)).length === digitsIn(house).length),
  };
}

/** `grid` is full. */
export function holds(rule: Meaning['rules'][number], grid: readonly Digit[], board: Board): boolean {
  if (isClue(rule)) return kindOf(rule).holds(rule, grid, board);
  const digits = rule.cells.map((cell) => grid[cell]);
  return (
    (rule.repeats || unique(digits).length === digits.length) && (rule.sum ?? total(digits)) === total(digits)
  );
}
