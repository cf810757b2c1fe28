import type { Job } from '../util/job';
import { capital } from '../util/words';
import type { CageId } from '../puzzle/cages';
import type { Fact } from '../puzzle/facts';
import { ascending } from '../util/lists';
import { afterMoves, startPosition } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Mistake } from './results';
import type { PlayerClaim } from './claims';
import { completion } from './completion';
import { denial } from './denial';

/**
 * Takes the claims in order, and gives those that no solution can add to the ones accepted before. So where there
 * are several solutions, the blame falls on what broke the player's own line, not on what differs from ours.
 */
export function* wrongClaims(problem: Problem, claims: PlayerClaim[], most = Infinity): Job<PlayerClaim[]> {
  const wrong: PlayerClaim[] = [];
  let accepted = startPosition(problem);
  for (const [done, claim] of claims.entries()) {
    yield { doing: 'Looking for the mistake', done, of: claims.length };
    const trial = afterMoves(accepted, [claim.move]);
    const found = yield* completion(problem, trial);
    if (typeof found === 'object') accepted = trial;
    if (found === 'none') wrong.push(claim);
    if (wrong.length >= most) break;
  }
  return wrong;
}

function cagesIn(fact: Fact): CageId[] {
  if (fact.type === 'arrow') return 'cage' in fact.to ? [fact.from, fact.to.cage] : [fact.from];
  if (fact.type === 'linked') return fact.cages;
  return 'cage' in fact ? [fact.cage] : [];
}

/** Spells out the first of some wrong claims, and locates them all. */
export function* mistakeOf(problem: Problem, wrong: PlayerClaim[]): Job<Mistake> {
  const [first, ...others] = wrong;
  const alone = yield* completion(problem, afterMoves(startPosition(problem), [first.move]));
  const fault = denial(problem, first);
  const sentence = alone === 'none' ? fault : `Given your earlier entries, ${fault}`;
  const more =
    others.length === 1 ? ' One more entry is wrong too.' : ` ${others.length} more entries are wrong too.`;
  const facts = wrong.flatMap((claim) => claim.facts);
  return {
    text: `${capital(sentence)}.${others.length ? more : ''}`,
    cells: ascending(wrong.flatMap((claim) => claim.cell ?? [])),
    facts,
    cages: ascending(facts.flatMap(cagesIn)),
  };
}
