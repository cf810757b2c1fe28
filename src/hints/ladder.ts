import type { Conclusion, Deduction, Finding, Probe } from './proof/deduction';
import type { Job } from '../util/job';
import type { Knowledge } from './knowledge/knowledge';
import { learn } from './knowledge/learn';
import { LEVELS, type Level } from '../puzzle/puzzle';
import { DEAD_ENDS, LADDER } from './deductions';

/** A probe and where to use it, which is enough to make the same step again on another board. */
export interface Use<P extends Probe = Deduction> {
  probe: P;
  site: number;
}

/** A step that was taken, with the knowledge that it started from. */
export interface Taken extends Use {
  before: Knowledge;
}

/** Lets a finding through, or not. */
export type Filter = (finding: Finding) => boolean;

export const atMost = (level: Level, limit: Level): boolean => LEVELS.indexOf(level) <= LEVELS.indexOf(limit);

export const hardest = (levels: Iterable<Level>): Level =>
  [...levels].reduce((worst, level) => (atMost(level, worst) ? worst : level), 'easy');

export const ladderUpTo = (limit: Level): Deduction[] => LADDER.filter(({ level }) => atMost(level, limit));

/** A digit, a certain arrow or a cage's cell: what a player counts as getting somewhere. */
export const isMilestone = (conclusion: Conclusion): boolean =>
  conclusion.type === 'place' ||
  conclusion.type === 'link' ||
  (conclusion.type === 'member' && conclusion.inside);

/** Learns all that one deduction finds in one pass over the board, and counts the findings. */
export function sweep(k: Knowledge, probe: Deduction, trace?: Taken[]): number {
  let found = 0;
  for (let site = 0, sites = probe.sites(k); site < sites; site++) {
    const finding = probe.at(k, site);
    if (!finding?.conclusions.length) continue;
    trace?.push({ probe, site, before: k.copy() });
    learn(k, finding.conclusions);
    found++;
  }
  return found;
}

/** Sweeps with the easiest deduction that finds anything. */
export function sweepEasiest(
  k: Knowledge,
  ladder: readonly Deduction[],
): { deduction: Deduction; found: number } | undefined {
  for (const deduction of ladder) {
    const found = sweep(k, deduction);
    if (found) return { deduction, found };
  }
  return undefined;
}

export function deadEnd(k: Knowledge): Use<Probe> | undefined {
  for (const probe of DEAD_ENDS)
    for (let site = 0, sites = probe.sites(k); site < sites; site++)
      if (probe.at(k, site)) return { probe, site };
  return undefined;
}

/** Takes the steps again, passing over any that find nothing here. `visit` sees each before it is learnt. */
export function replay(k: Knowledge, uses: readonly Use[], visit: Filter = () => true): Knowledge {
  for (const { probe, site } of uses) {
    const finding = probe.at(k, site);
    if (finding?.conclusions.length && visit(finding)) learn(k, finding.conclusions);
  }
  return k;
}

/**
 * The steps of a trace that its goal cannot do without, or nothing if there are more than `most`.
 * It works backwards, so that the later and harder steps are the first to be dropped.
 */
export function* trim(
  trace: readonly Taken[],
  goal: (k: Knowledge) => boolean,
  most: number,
  filter?: Filter,
): Job<Use[] | undefined> {
  const kept: Use[] = [];
  for (const [done, { probe, site, before }] of trace.toReversed().entries()) {
    yield { doing: 'Trimming the steps', done, of: trace.length };
    if (goal(replay(before.copy(), kept, filter))) continue;
    if (kept.unshift({ probe, site }) > most) return undefined;
  }
  return kept;
}
