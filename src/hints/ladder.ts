import { LEVELS, type Level } from '../puzzle/puzzle';
import { finish, type Job } from '../util/job';
import { DEAD_ENDS, LADDER, LONG_PROOFS } from './deductions';
import type { Knowledge } from './knowledge/knowledge';
import { learn } from './knowledge/learn';
import { WHOLE_BOARD } from './knowledge/scopes';
import type { Conclusion } from './knowledge/statement';
import { ANY, type Deduction, type Finder, type Finding, type Wanted } from './proof/deduction';

/** A finder and where to use it. */
export interface FinderAt<P extends Finder = Deduction> {
  finder: P;
  site: number;
}

/** Enough to make the same step again on another board. */
export interface PlanStep extends FinderAt {
  conclusions: readonly Conclusion[];
  /** Of a plan that ran out of budget: the small steps that it had found besides. */
  unshown?: readonly Deduction[];
}

/** A step that was taken, with the knowledge that it started from. */
export interface TracedStep extends PlanStep {
  before: Knowledge;
}

export const atMost = (level: Level, limit: Level): boolean => LEVELS.indexOf(level) <= LEVELS.indexOf(limit);

export const hardest = <L extends Level>(levels: readonly L[]): L | 'easy' =>
  levels.reduce<L | 'easy'>((worst, level) => (atMost(level, worst) ? worst : level), 'easy');

const ladders = new Map<Level, Deduction[]>();

/** The deductions that together find all that a level can, without those that only find the shorter proofs first. */
export function ladderUpTo(limit: Level): Deduction[] {
  if (!ladders.has(limit)) {
    const deductions = [...LADDER, ...LONG_PROOFS].filter(({ level }) => atMost(level, limit));
    const longest = (own: Deduction) =>
      own.mostCases === undefined
        ? own
        : deductions.findLast(({ technique }) => technique === own.technique)!;
    ladders.set(limit, [...new Set(deductions.map(longest))]);
  }
  return ladders.get(limit)!;
}

/** The least work that a look at a site takes. */
const LOOK = 10;

/** What a deduction finds at a site, as far as it is wanted. */
export function find(k: Knowledge, { finder, site }: FinderAt, wanted: Wanted = ANY): Finding | undefined {
  k.work.spent += LOOK;
  const finding = finder.at(k, site, wanted);
  if (!finding) return undefined;
  const conclusions = wanted === ANY ? finding.conclusions : finding.conclusions.filter(wanted);
  return conclusions.length ? { conclusions, tell: finding.tell, thought: finding.thought } : undefined;
}

/** Where `Knowledge.idle` keeps each listed finder. */
const SLOTS = new Map([...LADDER, ...LONG_PROOFS, ...DEAD_ENDS].map((finder, slot) => [finder, slot]));

/** What came of a look at a site: it has nothing to give, it may have more, or the scan is to end there. */
type Visit = 'idle' | 'open' | 'stop';

/** Visits a finder's sites, but for those that were idle and have not changed since. Gives the one that said to stop. */
export function* scan(k: Knowledge, finder: Finder, visit: (site: number) => Visit): Job<number | undefined> {
  const slot = SLOTS.get(finder) ?? -1;
  const since = slot >= 0 && slot < k.idle.length ? k.idle[slot] : 0;
  const start = k.versions.board;
  if (start === since) return undefined;
  const { scope = WHOLE_BOARD } = finder;
  const perPart = scope.sites(k);
  let idle = slot >= 0;
  for (let part = 0, first = 0, sites = finder.sites(k); first < sites; part++, first += perPart) {
    if (scope.versionOf(k, part) <= since) continue;
    for (let site = first, end = Math.min(first + perPart, sites); site < end; site++) {
      if (k.work.isDueToPause) yield* k.work.pause('Reasoning');
      const outcome = visit(site);
      if (outcome === 'stop') return site;
      // A part that has just changed will be visited again anyway.
      if (outcome === 'open' && scope.versionOf(k, part) <= start) idle = false;
    }
  }
  if (!idle) return undefined;
  while (k.idle.length <= slot) k.idle.push(0);
  k.idle[slot] = start;
  return undefined;
}

/** Learns all that one deduction finds in one pass over the board, and counts the findings. */
export function* sweep(k: Knowledge, finder: Deduction, trace?: TracedStep[]): Job<number> {
  let found = 0;
  yield* scan(k, finder, (site) => {
    const conclusions = find(k, { finder, site })?.conclusions;
    if (!conclusions) return 'idle';
    trace?.push({ finder, site, conclusions, before: k.copy() });
    learn(k, conclusions);
    found++;
    return 'open';
  });
  return found;
}

/** Sweeps with the first deduction that finds anything. */
export function sweepFirst(
  k: Knowledge,
  ladder: readonly Deduction[],
): { deduction: Deduction; found: number } | undefined {
  for (const deduction of ladder) {
    const found = finish(sweep(k, deduction));
    if (found) return { deduction, found };
  }
  return undefined;
}

export function deadEnd(k: Knowledge): FinderAt<Finder> | undefined {
  for (const finder of DEAD_ENDS) {
    const site = finish(scan(k, finder, (own) => (finder.at(k, own, ANY) ? 'stop' : 'idle')));
    if (site !== undefined) return { finder, site };
  }
  return undefined;
}
