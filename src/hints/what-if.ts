import type { Deduction, Probe, Supposition, Telling } from './proof/deduction';
import type { Job } from '../util/job';
import type { Knowledge } from './knowledge/knowledge';
import { learn } from './knowledge/learn';
import { counted } from '../util/words';
import { suppositionsOf } from './deductions';
import { deadEnd, ladderUpTo, replay, sweep, trim, type Filter, type Taken, type Use } from './ladder';

/** The most alternatives that a supposition may be one of. */
const ALTERNATIVES = 3;
/** The most steps between a supposition and its contradiction. */
const LONGEST_TRAIL = 7;
/** How far to follow a supposition: passes over the ladder, and steps before trimming. */
const PASSES = 3;
const UNTRIMMED = 40;
/** Once a trail is found, how many more suppositions to try for a shorter one, unless it is short already. */
const PATIENCE = 12;
const SHORT = 2;

const FOLLOWED = ladderUpTo('medium');

export const WHAT_IF = {
  technique: 'what-if',
  name: 'What if',
  level: 'expert',
  idea: 'Suppose one of a few alternatives, and follow it for a few steps. If it breaks a rule, it is ruled out.',
} as const;

interface Refutation {
  supposition: Supposition;
  steps: Use[];
  end: Use<Probe>;
}

function supposing(k: Knowledge, { supposed }: Supposition): Knowledge {
  const world = k.copy();
  learn(world, supposed);
  return world;
}

function* refute(k: Knowledge, supposition: Supposition, most: number): Job<Refutation | undefined> {
  const world = supposing(k, supposition);
  const trace: Taken[] = [];
  let end = deadEnd(world);
  for (let pass = 0, seen = -1; !end && pass < PASSES && trace.length > seen; pass++) {
    seen = trace.length;
    for (const deduction of FOLLOWED) {
      if (sweep(world, deduction, trace)) end = deadEnd(world);
      if (end || trace.length > UNTRIMMED) break;
    }
    if (trace.length > UNTRIMMED) break;
  }
  if (!end) return undefined;
  const { probe, site } = end;
  const steps = yield* trim(trace, (now) => !!probe.at(now, site), most);
  return steps && { supposition, steps, end };
}

function tell(k: Knowledge, { supposition, steps, end }: Refutation): Telling {
  const { look, where, text, because, otherwise } = supposition.tell(k);
  const trail = [{ text: `Suppose that ${text}.`, because, conclusions: supposition.supposed }];
  const world = replay(supposing(k, supposition), steps, (finding) => {
    const told = finding.tell(finding.conclusions);
    trail.push({ text: told.text, because: told.because, conclusions: finding.conclusions });
    return true;
  });
  const broken = end.probe.at(world, end.site)!.tell([]);
  const distance = trail.length > 1 ? `${counted(trail.length - 1, 'step')} later` : 'at once';
  trail.push({ text: broken.text, because: broken.because, conclusions: [] });
  const [gist] = broken.text.split(/[:.]/);
  const failure = gist[0].toLowerCase() + gist.slice(1);
  return { look, where, because, trail, text: `If ${text}, then ${distance} ${failure}. So ${otherwise}.` };
}

/** The refutation as a deduction of its own, which holds on any board where its steps still lead to its end. */
const deductionOf = (refutation: Refutation): Deduction => ({
  ...WHAT_IF,
  sites: () => 1,
  at(k) {
    const { supposition, steps, end } = refutation;
    if (!end.probe.at(replay(supposing(k, supposition), steps), end.site)) return undefined;
    return { conclusions: supposition.refuted(k), tell: () => tell(k, refutation) };
  },
});

/** A short what-if, on a board where the ladder is stuck. */
export function* findWhatIf(k: Knowledge, filter: Filter = () => true): Job<Deduction | undefined> {
  let best: Deduction | undefined;
  let most = LONGEST_TRAIL;
  let patience = PATIENCE;
  for (const [done, supposition] of suppositionsOf(k, ALTERNATIVES).entries()) {
    const refutation = yield* refute(k, supposition, most);
    const deduction = refutation && deductionOf(refutation);
    const finding = deduction?.at(k, 0);
    if (refutation && finding && filter(finding)) [best, most] = [deduction, refutation.steps.length - 1];
    if (best && (most < SHORT || !patience--)) break;
    yield { doing: 'Trying what-ifs', done };
  }
  return best;
}
