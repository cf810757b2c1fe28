import type { Cell } from '../../grid/board';
import type { Digit, DigitSet } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import type { FactOf } from '../../puzzle/facts';

/** The least that a step can learn. The board can draw every one of them. */
export type Conclusion =
  | { type: 'place'; cell: Cell; digit: Digit }
  | { type: 'sum' | 'no-sum'; cage: CageId; sum: number }
  | { type: 'holds' | 'lacks'; cage: CageId; digits: DigitSet }
  /** The cage certainly points at `to`; at its cell `target`, where that is known. */
  | { type: 'link'; from: CageId; to: CageId; target?: Cell }
  | { type: 'no-link'; from: CageId; to: CageId }
  /** The cage does not point at the cell. */
  | { type: 'miss'; from: CageId; target: Cell }
  | FactOf<'struck-digit' | 'member'>;

/** The same for the same conclusion, and with no space in it. */
export const conclusionKey = (conclusion: Conclusion): string =>
  Object.entries(conclusion)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${String(value)}`))
    .sort()
    .join(';');

export function sameConclusion(a: Conclusion, b: Conclusion): boolean {
  const [x, y]: Record<string, unknown>[] = [a, b];
  for (const name in x) if (x[name] !== y[name]) return false;
  return x.target === y.target;
}
