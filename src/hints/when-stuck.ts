import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { hasOpenCages, rankedBreakIns, SCANT, type InVain } from './break-in';
import { worthOf, type Offer } from './follow-up';
import type { Knowledge } from './knowledge/knowledge';
import type { Deduction, Wanted } from './proof/deduction';
import { rankedWhatIfs } from './what-if';

/** The steps to be had where the ladder is stuck, best first. */
export interface WayOn {
  steps: Deduction[];
  /** The first is worth reading for its own sake. Otherwise each is, only if it helps to reach a milestone. */
  isGoal: boolean;
}

const wayOf = (offers: readonly Offer[], isGoal = offers.at(0)?.arrives ?? false): WayOn => ({
  steps: offers.map(({ deduction }) => deduction),
  isGoal,
});

/**
 * Break-ins, or else what-ifs. Among pigeon and hidden cages, a break-in that leads nowhere comes last, since it is
 * likely to be beside the point.
 */
export function* wayWhenStuck(
  k: Knowledge,
  solution: Solution | undefined,
  wanted: Wanted,
  inVain: InVain,
): Job<WayOn> {
  const breakIns = yield* rankedBreakIns(k, solution, wanted, inVain);
  const best = breakIns.at(0);
  if (best && (best.arrives || !hasOpenCages(k)))
    return wayOf(breakIns, best.arrives || worthOf(best) >= SCANT);
  const whatIfs = yield* rankedWhatIfs(k, solution, wanted);
  // Pigeon and hidden cages still have their long proofs.
  if (whatIfs.length || hasOpenCages(k)) return wayOf([...whatIfs, ...breakIns]);
  // Only a search is left. A wider what-if is better than that only if it gives a digit too.
  return wayOf((yield* rankedWhatIfs(k, solution, wanted, true)).filter(({ arrives }) => arrives));
}
