import type { Conclusion, Deduction } from './proof/deduction';
import type { Job } from '../util/job';
import type { Knowledge } from './knowledge/knowledge';
import { learn } from './knowledge/learn';
import { shows } from './knowledge/shows';
import { LADDER } from './deductions';
import { isMilestone, trim, type Filter, type Taken, type Use } from './ladder';
import { findWhatIf } from './what-if';

/** Takes the easiest step that there is, and gives the milestones that it reaches. A what-if counts as one. */
function* advance(
  k: Knowledge,
  ladder: readonly Deduction[],
  trace: Taken[],
  filter: Filter,
): Job<Conclusion[] | undefined> {
  for (const probe of ladder) {
    yield { doing: 'Looking for a step', done: trace.length };
    for (let site = 0, sites = probe.sites(k); site < sites; site++) {
      const finding = probe.at(k, site);
      if (!finding?.conclusions.length || !filter(finding)) continue;
      trace.push({ probe, site, before: k.copy() });
      learn(k, finding.conclusions);
      return probe.level === 'expert' ? finding.conclusions : finding.conclusions.filter(isMilestone);
    }
  }
  return undefined;
}

/**
 * The steps to the next milestone or what-if, without those that it does not need. If the ladder gets stuck first,
 * there are none, and `k` is left with all that it learnt.
 */
export function* plan(k: Knowledge, filter: Filter): Job<Use[]> {
  const trace: Taken[] = [];
  for (;;) {
    let reached = yield* advance(k, LADDER, trace, filter);
    if (!reached) {
      const whatIf = yield* findWhatIf(k, filter);
      reached = whatIf && (yield* advance(k, [whatIf], trace, filter));
    }
    if (!reached) return [];
    const goal = reached;
    if (goal.length)
      return (yield* trim(trace, (now) => goal.every((own) => shows(now, own)), Infinity, filter)) ?? [];
  }
}
