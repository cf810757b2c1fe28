import { cellCount, isConnected, type Board, type Cell } from '../../grid/board';
import { digitIn, type Digit } from '../../grid/digits';
import { cagesOfRule, type Cage } from '../../puzzle/cages';
import type { Problem } from '../../puzzle/problem';
import type { Solution } from '../../puzzle/solution';
import { ascending, sameList, total, unique } from '../../util/lists';

/** What every kind of cage asks of its digits: that they differ, and make the sum if there is one. */
export function digitsSuit(cage: Cage, shape: Cell[], grid: Digit[]): boolean {
  const digits = shape.map((cell) => digitIn(grid[cell]));
  return (
    (cage.repeats || unique(digits).length === digits.length) &&
    (cage.sum === undefined || total(digits) === cage.sum)
  );
}

export function shapeSuits(board: Board, cage: Cage, shape: Cell[]): boolean {
  return (
    shape.length === cage.size &&
    sameList(shape, ascending(shape)) &&
    shape[0] === cage.clue &&
    shape.every((cell) => cell < cellCount(board) && !cage.free.includes(cell)) &&
    cage.known.every((cell) => shape.includes(cell)) &&
    isConnected(board, shape)
  );
}

/** One declaration's cages are each well drawn, hold suitable digits, and do not overlap. */
export function isWellDrawn(problem: Problem, rule: number, { digits, shapes }: Solution): boolean {
  const cages = cagesOfRule(problem, rule);
  const covered = cages.flatMap((cage) => shapes[cage.id]);
  return (
    cages.every((cage) => shapeSuits(problem.board, cage, shapes[cage.id])) &&
    cages.every((cage) => digitsSuit(cage, shapes[cage.id], digits)) &&
    unique(covered).length === covered.length
  );
}

export const keepsShapes = (problem: Problem, solution: Solution): boolean =>
  problem.rules.every((rule, index) => rule.kind !== 'shapes' || isWellDrawn(problem, index, solution));
