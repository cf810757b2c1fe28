import type { Cell } from '../../grid/board';
import type { Digit, DigitSet } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import type { FactOf } from '../../puzzle/facts';

/** Something learnt that the board can show. */
export type Conclusion =
  | { type: 'place'; cell: Cell; digit: Digit }
  | { type: 'candidates'; cell: Cell; keep: DigitSet }
  | { type: 'sums'; cage: CageId; keep: number[] }
  /** The cage certainly points at `to`; at its cell `target`, where that is known. */
  | { type: 'link'; from: CageId; to: CageId; target?: Cell }
  | { type: 'no-link'; from: CageId; to: CageId }
  | FactOf<
      | 'struck-digit'
      | 'takes-one'
      | 'member'
      | 'digit'
      | 'role'
      | 'struck-set'
      | 'struck-reading'
      | 'struck-shape'
    >;
