import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { LADDER, LONG_PROOFS } from './deductions';
import type { Knowledge } from './knowledge/knowledge';
import { learn, shows } from './knowledge/learn';
import type { Conclusion } from './knowledge/statement';
import { BUDGETS } from './knowledge/work';
import { deadEnd, find, scan, type PlanStep, type TracedStep } from './ladder';
import { ANY, MOST_CASES, type Deduction, type Wanted } from './proof/deduction';
import { trim } from './trim';
import { findWhatIf, WHAT_IF } from './what-if';

/** A digit, a new arrow or a cage's cell: what a player counts as getting somewhere. */
function isMilestone(k: Knowledge, conclusion: Conclusion): boolean {
  if (conclusion.type !== 'points' && conclusion.type !== 'names')
    return conclusion.type === 'digit' || conclusion.type === 'takes';
  const { next } = k.notes[conclusion.cage];
  return (
    next === undefined || (conclusion.type === 'names' && !k.notes[next].known.includes(conclusion.among[0]))
  );
}

/** Takes what the easiest deduction finds, up to a milestone, and gives the milestones reached. A what-if counts as one. */
function* advance(
  k: Knowledge,
  ladder: readonly Deduction[],
  trace: TracedStep[],
  wanted: Wanted,
  isOver: () => boolean,
): Job<Conclusion[] | undefined> {
  for (const finder of ladder) {
    yield { doing: 'Looking for a step', done: trace.length };
    const before = trace.length;
    let reached: Conclusion[] = [];
    yield* scan(k, finder, (site) => {
      if (isOver()) return 'stop';
      const conclusions = find(k, { finder, site }, wanted)?.conclusions;
      if (!conclusions) return wanted === ANY ? 'idle' : 'open';
      reached =
        finder.technique === WHAT_IF.technique
          ? conclusions
          : conclusions.filter((own) => isMilestone(k, own));
      trace.push({ finder, site, conclusions, before: k.copy() });
      learn(k, conclusions);
      // After a long proof, a shorter one may have opened up.
      return reached.length || (finder.mostCases ?? 0) > MOST_CASES.easy ? 'stop' : 'open';
    });
    if (trace.length > before) return reached;
  }
  return undefined;
}

/**
 * The steps to the next milestone or what-if, without those that it does not need; or all that were found, if the budget
 * runs out. If the ladder gets stuck first, there are none, and `k` is left with all that it learnt. A position with no
 * `solution` may be impossible, and the steps then end at its contradiction. Only what-ifs read the solution, so it may
 * be given as a search.
 */
export function* plan(
  k: Knowledge,
  solution: Solution | (() => Job<Solution>) | undefined,
  wanted: Wanted,
): Job<readonly PlanStep[]> {
  const trace: TracedStep[] = [];
  const isSpent = k.work.allow(BUDGETS.plan);
  const contradiction = () => (solution ? undefined : deadEnd(k));
  const isBroken = () => !!contradiction();
  let ladder = LADDER;
  for (;;) {
    let reached = yield* advance(k, ladder, trace, wanted, () => isSpent() || isBroken());
    if (!reached) {
      if (isSpent()) return trace;
      const known = typeof solution === 'function' ? yield* solution() : solution;
      const whatIf = yield* findWhatIf(k, known, wanted);
      if (!whatIf) ladder = [...LADDER, ...LONG_PROOFS];
      reached = yield* advance(k, whatIf ? [whatIf] : LONG_PROOFS, trace, wanted, isBroken);
    }
    if (!reached) return [];
    const goal = reached;
    if (goal.length) return (yield* trim(trace, (now) => goal.every((own) => shows(now, own)))) ?? [];
    const end = contradiction();
    if (end) return (yield* trim(trace, (now) => !!end.finder.at(now, end.site, ANY))) ?? [];
  }
}
