import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { bestBreakIn } from './break-in';
import type { Knowledge } from './knowledge/knowledge';
import type { Deduction, Wanted } from './proof/deduction';
import { shortestWhatIf } from './what-if';

/** A break-in reads digits and drawn cages, and is blind to these. */
const hasOpenCages = ({ cages, notes }: Knowledge): boolean =>
  cages.some(({ id, kind, size }) => kind === 'pigeon' || notes[id].known.length < size);

/**
 * The step to take where the ladder is stuck: a break-in, or else a what-if. Among pigeon and hidden cages, a break-in
 * that leads nowhere comes last, since it is likely to be beside the point.
 */
export function* stepWhenStuck(
  k: Knowledge,
  solution: Solution | (() => Job<Solution>) | undefined,
  wanted: Wanted,
): Job<Deduction | undefined> {
  const offer = yield* bestBreakIn(k, wanted, hasOpenCages(k));
  if (offer && (offer.arrives || !hasOpenCages(k))) return offer.breakIn;
  const known = typeof solution === 'function' ? yield* solution() : solution;
  const found = (yield* shortestWhatIf(k, known, wanted))?.deduction ?? offer?.breakIn;
  // Pigeon and hidden cages still have their long proofs.
  if (found || hasOpenCages(k)) return found;
  // Only a search is left. A wider what-if is better than that only if it gives a digit too.
  const wide = yield* shortestWhatIf(k, known, wanted, Infinity);
  return wide?.arrives ? wide.deduction : undefined;
}
