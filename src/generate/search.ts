// A local search over one layout's cages and clues, for the design that is best to solve.
import type { Job } from '../util/job';
import { insists } from './aims';
import type { Changes } from './changes';
import { OWN_SORTS, type Design } from './design';
import { Judge, type Sketched, type Walked } from './judge';

/** A change may cost this much and still be kept, which lets the search off a plateau. */
const TOLERANCE = 0.3;
/** A sketch is only a guess, so a design that it finds this much worse may yet be better. */
const DOUBT = 2;
/** A draft whose design still breaks a promise may take this many times its budget, which is less than starting again. */
const OVERTIME = 3;
/** A path that breaks a promise is seldom mended, so it gets only this many more sketches' work. */
const MENDING = 15;
/** In sketches. */
const OPENING_WORK = { any: 20, asked: 80 };
const TRIES_PER_EXTRA = 3;
/** The work of a change that comes to nothing, in sketches. */
const FAILED_CHANGE = 0.2;

/** A design that differs a little, and that a sketch finds at most `slack` worse. */
function* neighbour(
  changes: Changes,
  judge: Judge,
  from: Sketched,
  slack: number,
): Job<Sketched | undefined> {
  const design = yield* changes.vary(from.design, from.stall);
  if (!design) judge.spent += FAILED_CHANGE;
  return design && (yield* judge.bySketch(design, from.cost + slack));
}

/**
 * Prints clues, and changes them and the cages until the puzzle opens with an idea, which later changes then keep: a
 * design that is already solved and light would seldom come by one. Nothing, if the idea that was asked for is not reached.
 * The extra rules' clues come last, each only if the opening is no worse for it: most of them would open the puzzle themselves.
 */
export function* open(changes: Changes, bare: Design): Job<Design | undefined> {
  const judge = new Judge(changes.recipe);
  const isAsked = insists(changes.recipe.aims);
  const budget = isAsked ? OPENING_WORK.asked : OPENING_WORK.any;
  let at = yield* judge.byOpening(changes.furnish(bare));
  function* keepIfNoWorse(design?: Design): Job<void> {
    const near = design && (yield* judge.byOpening(design));
    if (near && near.faults <= at.faults) at = near;
  }
  while (at.faults && judge.spent < budget) {
    yield { doing: 'Looking for a break-in', done: judge.spent, of: budget };
    judge.spent += FAILED_CHANGE;
    yield* keepIfNoWorse(yield* changes.vary(at.design, at.stall, OWN_SORTS));
  }
  if (at.faults && isAsked) return undefined;
  for (let tries = 0; tries < TRIES_PER_EXTRA * changes.recipe.clues.extras.first; tries++)
    yield* keepIfNoWorse(changes.towardsFirst(at.design, 'extras'));
  return at.design;
}

/** Changes the design by what its sketches say. Nothing, if it never comes to keep its promises. */
export function* draft(changes: Changes, start: Design): Job<Sketched | undefined> {
  const judge = new Judge(changes.recipe);
  const budget = changes.recipe.budget.draft;
  let best = yield* judge.bySketch(start, Infinity);
  if (!best) return undefined;
  for (let at = best; best.faults && judge.spent < budget * (best.isPromising ? 1 : OVERTIME);) {
    yield { doing: 'Choosing the clues', done: Math.min(judge.spent, budget), of: budget };
    at = (yield* neighbour(changes, judge, at, TOLERANCE)) ?? at;
    if (at.cost < best.cost) best = at;
  }
  return best.isPromising ? best : undefined;
}

/** Changes it on by what the hints say, until its path has no fault or the budget is spent. */
export function* refine(changes: Changes, start: Sketched): Job<Walked | undefined> {
  const judge = new Judge(changes.recipe);
  const budget = changes.recipe.budget.refine;
  let [at, best] = [start, yield* judge.byHints(start, Infinity)];
  while (best?.faults && judge.spent < budget + (best.isSound ? 0 : MENDING)) {
    yield { doing: 'Shaping the path', done: Math.min(judge.spent, budget), of: budget };
    const near: Sketched | undefined = yield* neighbour(changes, judge, { ...at, stall: best.stall }, DOUBT);
    const walked: Walked | undefined = near?.isPromising ? yield* judge.byHints(near, best.cost) : undefined;
    if (near && walked) [at, best] = [near, walked];
  }
  return best;
}
