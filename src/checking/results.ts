import type { CageId } from '../puzzle/cages';
import type { Solution } from '../puzzle/solution';
import type { Disagreement } from '../puzzle/truth';
import type { Conflict } from './conflicts/conflict';

/** The first stage of a check, which never looks ahead on an unfinished grid. */
export type Check =
  | { result: 'broken'; conflicts: Conflict[] }
  | { result: 'unbroken' }
  /** `wrongNotes`: the digits are right, but no drawing of them bears out these notes. */
  | { result: 'solved'; basis: 'rules' | 'answer'; solution: Solution; wrongNotes?: Mistake }
  /** A full grid that breaks no rule that was read, but is not the setter's answer. */
  | { result: 'not-the-answer' }
  /** A full grid that breaks no rule that was read, where nothing shows that those are all. */
  | { result: 'unconfirmed'; basis: 'reading' | 'none' }
  | { result: 'unknown' };

export interface Mistake extends Disagreement {
  /** "r3c4 is not 5." */
  text: string;
  cages: CageId[];
}

/** The later stages: whether the position can be completed and, if not, where it went wrong. */
export type Completability =
  | { result: 'completable' }
  /** `keep`: how many moves to keep, to stand just before the one that lost the way. */
  | { result: 'mistake'; mistake: Mistake; keep: number }
  /** The puzzle itself has no solution. */
  | { result: 'unsolvable' }
  | { result: 'unknown' };
