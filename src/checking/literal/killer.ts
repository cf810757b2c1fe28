import type { Cell } from '../../grid/board';
import { cagesOf, type Cage } from '../../puzzle/cages';
import type { Digit } from '../../grid/digits';
import { sameList, total, unique } from '../../util/lists';
import type { Problem } from '../../puzzle/problem';
import type { Solution } from '../../puzzle/solution';

/** What every kind of cage asks of its digits: that they differ, and make the sum if there is one. */
export function digitsSuit(cage: Cage, shape: Cell[], grid: Digit[]): boolean {
  const digits = shape.map((cell) => grid[cell]);
  return (
    (cage.repeats || unique(digits).length === digits.length) &&
    (cage.sum === undefined || total(digits) === cage.sum)
  );
}

export const keepsKillers = (problem: Problem, { digits, shapes }: Solution): boolean =>
  cagesOf(problem)
    .filter((cage) => cage.kind === 'killer')
    .every((cage) => sameList(shapes[cage.id], cage.known) && digitsSuit(cage, cage.known, digits));
