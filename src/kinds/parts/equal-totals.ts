import { equalSums, implied, type Constraint } from '../../constraints/constraint';
import type { Board, Cell } from '../../grid/board';
import { allPairs } from '../../util/lists';
import { added } from './cell-names';

/** With more groups than this, comparing every two costs more than it shows. */
const MOST_COMPARED = 12;

/** The groups all add up to the same. */
export function equalTotals(board: Board, groups: readonly Cell[][]): Constraint[] {
  const equal = (a: Cell[], b: Cell[]) =>
    equalSums(a, b, () => `${added(board, a)} equals ${added(board, b)}`);
  // The shortest has the fewest possible totals, and so tells the others most.
  const [shortest, ...others] = groups.toSorted((a, b) => a.length - b.length);
  const crosswise = groups.length > MOST_COMPARED ? [] : allPairs(others);
  return [
    ...others.map((other) => equal(other, shortest)),
    ...crosswise.map(([a, b]) => implied(equal(b, a))),
  ];
}
