// Looks ahead to the next digit, arrow or cage cell, and takes the way there that is least to read.
import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { total } from '../util/lists';
import type { InVain } from './break-in';
import { LADDER, LONG_PROOFS } from './deductions';
import type { Knowledge } from './knowledge/knowledge';
import { learn, shows } from './knowledge/learn';
import type { Conclusion } from './knowledge/statement';
import { BUDGETS } from './knowledge/work';
import { atMost, deadEnd, find, hardest, scan, type PlanStep, type TracedStep } from './ladder';
import { ANY, MOST_CASES, type Deduction, type Wanted } from './proof/deduction';
import { trim } from './trim';
import { wayWhenStuck } from './when-stuck';

/** A digit, a new arrow or a cage's cell: what a player counts as getting somewhere. */
function isMilestone(k: Knowledge, conclusion: Conclusion): boolean {
  if (conclusion.type !== 'points' && conclusion.type !== 'names')
    return conclusion.type === 'digit' || conclusion.type === 'takes';
  const { next } = k.notes[conclusion.cage];
  return (
    next === undefined || (conclusion.type === 'names' && !k.notes[next].known.includes(conclusion.among[0]))
  );
}

/** A step that reaches a milestone, with all that was learnt before it. */
interface Arrival {
  trace: TracedStep[];
  goal: readonly Conclusion[];
}

/** What the look ahead has come to. It learns every step but those that arrive, so that it can go on to others. */
interface Lookahead {
  k: Knowledge;
  wanted: Wanted;
  trace: TracedStep[];
  arrivals: Arrival[];
  inVain: InVain;
}

/** Takes what the easiest deduction finds, and says whether any found anything. All that `isGoal` finds counts as a milestone. */
function* advance(
  { k, wanted, trace, arrivals }: Lookahead,
  ladder: readonly Deduction[],
  isOver: () => boolean,
  isGoal = false,
): Job<boolean> {
  const taken = () => trace.length + arrivals.length;
  for (const finder of ladder) {
    if (finder.technique === k.problem.shunned) continue;
    const before = taken();
    yield* scan(k, finder, (site) => {
      if (isOver()) return 'stop';
      if (arrivals.some((own) => own.trace.at(-1)!.finder === finder && own.trace.at(-1)!.site === site))
        return 'open';
      const conclusions = find(k, { finder, site }, wanted)?.conclusions;
      if (!conclusions) return wanted === ANY ? 'idle' : 'open';
      const step = { finder, site, conclusions, before: k.copy() };
      const goal = isGoal ? conclusions : conclusions.filter((own) => isMilestone(k, own));
      if (goal.length) {
        arrivals.push({ trace: [...trace, step], goal });
        return 'stop';
      }
      trace.push(step);
      learn(k, conclusions);
      // After a long proof, a shorter one may have opened up.
      return (finder.mostCases ?? 0) > MOST_CASES.easy ? 'stop' : 'open';
    });
    if (taken() > before) return true;
  }
  return false;
}

const QUICK_LADDER = LADDER.filter(({ level }) => atMost(level, 'medium'));

/** Takes the steps in turn, with the easy and medium ones that each opens up, until one arrives. */
function* advanceByEach(ahead: Lookahead, steps: readonly Deduction[], isOver: () => boolean): Job<boolean> {
  const before = ahead.trace.length;
  for (const step of steps)
    for (let ladder = [step]; yield* advance(ahead, ladder, isOver); ladder = QUICK_LADDER)
      if (ahead.arrivals.length) return true;
  return ahead.trace.length > before;
}

function* trimmed({ trace, goal }: Arrival): Job<readonly PlanStep[]> {
  return (yield* trim(trace, (now) => goal.every((own) => shows(now, own)))) ?? [];
}

/**
 * About how many words a step takes to read, by the cases that it may have. Putting each way into words, to count them,
 * doubles the time of a hint and saves its reader two words in a hundred.
 */
const wordsFor = ({ finder }: PlanStep): number => 45 + 10 * Math.min(finder.mostCases ?? 0, MOST_CASES.hard);

const wordsOf = (steps: readonly PlanStep[]): number => total(steps.map(wordsFor));

/** The most ways to a milestone that are compared. */
const MOST_ARRIVALS = 6;

/** Goes on to other milestones, by steps that are no harder than the first one needs, and keeps the cheapest way. */
function* cheapest(ahead: Lookahead): Job<readonly PlanStep[]> {
  const { arrivals, k } = ahead;
  let best = yield* trimmed(arrivals[0]);
  // The ladder is easiest first, so no other way is cheaper than a first step that arrives by itself.
  if (best.length < 2 || !k.cages.length) return best;
  const level = hardest(best.map((step) => step.finder.level));
  const ladder = LADDER.filter((own) => atMost(own.level, level));
  const isSpent = k.work.allow(BUDGETS.bettering);
  for (
    let compared = 1;
    best.length > 1 && compared < MOST_ARRIVALS && (yield* advance(ahead, ladder, isSpent));
  ) {
    if (arrivals.length === compared) continue;
    const other = yield* trimmed(arrivals[compared++]);
    if (
      other.length &&
      other.every((step) => atMost(step.finder.level, level)) &&
      wordsOf(other) < wordsOf(best)
    )
      best = other;
  }
  return best;
}

/** Takes what there is to take where the ladder is stuck, and says whether there was anything. */
function* advanceWhenStuck(
  ahead: Lookahead,
  solution: Solution | undefined,
  isOver: () => boolean,
): Job<boolean> {
  const { steps, isGoal } = yield* wayWhenStuck(ahead.k, solution, ahead.wanted, ahead.inVain);
  return yield* isGoal ? advance(ahead, steps, isOver, true) : advanceByEach(ahead, steps, isOver);
}

/** A plan that has run out of budget shows all that the ladder found, but of the small steps only the best. */
function* unfinished(trace: TracedStep[]): Job<readonly PlanStep[]> {
  const [best, ...others] = trace.filter(({ finder }) => finder.isOneOff);
  if (!best) return trace;
  const steps = yield* trimmed({ trace: trace.slice(0, trace.indexOf(best) + 1), goal: best.conclusions });
  const unshown = others.map(({ finder }) => finder);
  return steps.map((step) => ({ ...step, unshown }));
}

/**
 * The steps to the next milestone or break-in, without those that it does not need. If there is no way to one, there are
 * none, and `k` is left with all that it learnt. Only where the ladder is stuck does it call `solve`, which gives nothing if
 * the solutions agree on no more. Without that the position may be impossible, and the steps then end at its contradiction.
 * It looks through what the plan before left `unshown` before it searches for more.
 */
export function* plan(
  k: Knowledge,
  solve: (() => Job<Solution | undefined>) | undefined,
  wanted: Wanted,
  unshown: readonly Deduction[] = [],
): Job<readonly PlanStep[]> {
  const ahead: Lookahead = { k, wanted, trace: [], arrivals: [], inVain: new Map() };
  const { trace, arrivals } = ahead;
  const [isSpent, isTired] = [k.work.allow(BUDGETS.plan), k.work.allow(BUDGETS.smallSteps)];
  const contradiction = () => (solve ? undefined : deadEnd(k));
  const isBroken = () => !!contradiction();
  let solution: Solution | undefined;
  for (let ladder = LADDER; ;) {
    if (!(yield* advance(ahead, ladder, () => isSpent() || isBroken()))) {
      if (isSpent() || (isTired() && trace.some(({ finder }) => finder.isOneOff)))
        return yield* unfinished(trace);
      if (solve && !(solution ??= yield* solve())) return [];
      if (!(yield* advanceByEach(ahead, unshown, isBroken))) unshown = [];
      if (!unshown.length && !(yield* advanceWhenStuck(ahead, solution, isBroken))) {
        ladder = [...LADDER, ...LONG_PROOFS];
        if (!(yield* advance(ahead, LONG_PROOFS, isBroken))) return [];
      }
      if (arrivals.length) return yield* trimmed(arrivals[0]);
    }
    if (arrivals.length) return yield* solve ? cheapest(ahead) : trimmed(arrivals[0]);
    const end = contradiction();
    if (end) return (yield* trim(trace, (now) => !!end.finder.at(now, end.site, ANY))) ?? [];
  }
}
