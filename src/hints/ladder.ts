import { LEVELS, type Level } from '../puzzle/puzzle';
import { DEAD_ENDS, LADDER, LONG_PROOFS } from './deductions';
import type { Conclusion } from './knowledge/conclusion';
import type { Knowledge } from './knowledge/knowledge';
import { learn } from './knowledge/learn';
import { ANY, type Deduction, type Finding, type Probe, type Wanted } from './proof/deduction';

/** A probe and where to use it. */
export interface Place<P extends Probe = Deduction> {
  probe: P;
  site: number;
}

/** Enough to make the same step again on another board. */
export interface Use extends Place {
  conclusions: readonly Conclusion[];
}

/** A step that was taken, with the knowledge that it started from. */
export interface Taken extends Use {
  before: Knowledge;
}

export const atMost = (level: Level, limit: Level): boolean => LEVELS.indexOf(level) <= LEVELS.indexOf(limit);

export const hardest = (levels: Iterable<Level>): Level =>
  [...levels].reduce((worst, level) => (atMost(level, worst) ? worst : level), 'easy');

const ladders = new Map<Level, Deduction[]>();

/** The rungs that together find all that a level can, without those that only find the shorter proofs first. */
export function ladderUpTo(limit: Level): Deduction[] {
  if (!ladders.has(limit)) {
    const rungs = [...LADDER, ...LONG_PROOFS].filter(({ level }) => atMost(level, limit));
    const longest = (own: Deduction) =>
      own.mostCases === undefined ? own : rungs.findLast(({ technique }) => technique === own.technique)!;
    ladders.set(limit, [...new Set(rungs.map(longest))]);
  }
  return ladders.get(limit)!;
}

/** What a deduction finds at a site, as far as it is wanted. */
export function find(k: Knowledge, { probe, site }: Place, wanted: Wanted = ANY): Finding | undefined {
  const finding = probe.at(k, site, wanted);
  if (!finding) return undefined;
  const conclusions = wanted === ANY ? finding.conclusions : finding.conclusions.filter(wanted);
  return conclusions.length ? { conclusions, tell: finding.tell } : undefined;
}

/** Learns all that one deduction finds in one pass over the board, and counts the findings. */
export function sweep(k: Knowledge, probe: Deduction, trace?: Taken[]): number {
  let found = 0;
  for (let site = 0, sites = probe.sites(k); site < sites; site++) {
    const conclusions = probe.at(k, site, ANY)?.conclusions;
    if (!conclusions?.length) continue;
    trace?.push({ probe, site, conclusions, before: k.copy() });
    learn(k, conclusions);
    found++;
  }
  return found;
}

/** Sweeps with the first deduction that finds anything. */
export function sweepFirst(
  k: Knowledge,
  ladder: readonly Deduction[],
): { deduction: Deduction; found: number } | undefined {
  for (const deduction of ladder) {
    const found = sweep(k, deduction);
    if (found) return { deduction, found };
  }
  return undefined;
}

export function deadEnd(k: Knowledge): Place<Probe> | undefined {
  for (const probe of DEAD_ENDS)
    for (let site = 0, sites = probe.sites(k); site < sites; site++)
      if (probe.at(k, site, ANY)) return { probe, site };
  return undefined;
}
