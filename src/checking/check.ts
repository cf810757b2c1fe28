import { isFilled } from '../grid/board';
import type { Job } from '../util/job';
import { afterMoves, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import { isSolution } from './literal/is-solution';
import { conflicts } from './conflicts/conflicts';
import type { Check } from './results';
import { keepsAnswer } from '../puzzle/solution';
import { basis } from './basis';
import { claimsIn } from './claims';
import { completion, digitsOnly } from './completion';
import { mistakeOf, wrongClaims } from './mistakes';
import { undrawableRules } from './undrawable';

/** A full grid is judged by its digits. Notes only choose between its drawings, and are reported if none fits. */
function* checkFullGrid(problem: Problem, position: Position): Job<Check> {
  const filled = { ...problem, givens: position.digits, answer: undefined };
  const bare = digitsOnly(position);
  const plain = conflicts(problem, bare);
  if (plain.length) return { result: 'broken', conflicts: plain };

  const drawing = yield* completion(filled, bare);
  if (drawing === 'unknown') return { result: 'unknown' };
  if (drawing === 'none') {
    const broken = yield* undrawableRules(filled);
    return broken.length ? { result: 'broken', conflicts: broken } : { result: 'unknown' };
  }

  if (!keepsAnswer(problem, position.digits)) return { result: 'not-the-answer' };
  const restsOn = yield* basis(problem);
  if (restsOn === 'none' || restsOn === 'reading') return { result: 'unconfirmed', basis: restsOn };

  const claims = claimsIn(filled, position);
  const wrong = yield* wrongClaims(filled, claims);
  const right = claims.filter((claim) => !wrong.includes(claim)).map((claim) => claim.move);
  const own = yield* completion(filled, afterMoves(bare, right));
  const solution = typeof own === 'object' ? own : drawing;
  if (!isSolution(problem, solution)) return { result: 'unknown' };
  return {
    result: 'solved',
    basis: restsOn,
    solution,
    wrongNotes: wrong.length ? yield* mistakeOf(filled, wrong) : undefined,
  };
}

/** The first stage of a check. On an unfinished grid it reads the board and never looks ahead. */
export function* check(problem: Problem, position: Position): Job<Check> {
  if (isFilled(problem.board, position.digits)) return yield* checkFullGrid(problem, position);
  const found = conflicts(problem, position);
  return found.length ? { result: 'broken', conflicts: found } : { result: 'unbroken' };
}
