import type { Job } from '../util/job';
import { afterMoves, startPosition, type Move, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Completability } from './results';
import { claimsIn, mistakeOf, wrongClaims, type PlayerClaim } from './mistakes';
import { census, completion } from './completion';

/**
 * The most moves that leave the position completable, so that slips which the player has mended cost nothing. A wrong
 * claim and the older ones that refute it have all stood since its move, so every position after that one is lost.
 */
function* movesToKeep(problem: Problem, moves: readonly Move[], firstWrong: PlayerClaim): Job<number> {
  const kept = moves.slice(0, firstWrong.since);
  for (;;) {
    const claims = claimsIn(problem, afterMoves(startPosition(problem), kept), kept);
    const [wrong] = yield* wrongClaims(problem, claims, 1);
    if (!wrong) return kept.length;
    kept.length = wrong.since;
  }
}

/** Whether the position after these moves can be completed and, if not, where it went wrong. */
export function* completability(problem: Problem, moves: readonly Move[]): Job<Completability> {
  const position = afterMoves(startPosition(problem), moves);
  const found = yield* completion(problem, position);
  return typeof found === 'object' ? { result: 'completable' } : yield* setbackIn(problem, moves, position);
}

/** Of a position for which no completion was found. */
export function* setbackIn(
  problem: Problem,
  moves: readonly Move[],
  position: Position,
): Job<Exclude<Completability, { result: 'completable' }>> {
  const { solutions, gaveUp } = yield* census(problem);
  if (!solutions.length) return { result: gaveUp ? 'unknown' : 'unsolvable' };
  const wrong = yield* wrongClaims(problem, claimsIn(problem, position, moves));
  if (!wrong.length) return { result: 'unknown' };
  const mistake = yield* mistakeOf(problem, wrong);
  return { result: 'mistake', mistake, keep: yield* movesToKeep(problem, moves, wrong[0]) };
}
