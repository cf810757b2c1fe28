import type { Board } from '../grid/board';
import { labelProblem } from '../puzzle/loops';
import type { Puzzle } from '../puzzle/puzzle';
import { allOf } from '../util/words';

/** While regions are redrawn, one has the cells that another lacks. */
export function regionProblem({ regions, houses, digits }: Board): string | undefined {
  if (houses.every((house) => house.length <= digits.length)) return undefined;
  const sizes = regions.flatMap(({ length }, n) =>
    length === digits.length ? [] : `region ${n + 1} has ${length}`,
  );
  return `Each region needs ${digits.length} cells, but ${allOf(sizes)}.`;
}

/** Why a draft is not yet a puzzle at all, whatever its solutions. */
export const whyUnplayable = ({ board, rules }: Puzzle): string | undefined =>
  regionProblem(board) ??
  rules.map((rule) => (rule.kind === 'pigeon' ? labelProblem(rule.cages) : undefined)).find(Boolean);
