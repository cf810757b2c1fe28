// From a draft that can be solved to one that is worth solving.
import { levelBelow } from '../puzzle/catalogue';
import { search } from '../solver/search';
import type { Job } from '../util/job';
import { removable, type Changes } from './changes';
import { givenCells, problemOf, SORTS, without, type Draft } from './draft';
import { needsTotal, plannedShape } from './path';
import { mostGivens } from './proof';
import type { Recipe } from './recipes';
import { startOf, tryOut, type Trial } from './trial';

export const SHORT_TAIL = 0.25;
/** A puzzle should live at its level, rather than touch it once. */
export const SEVERAL_STEPS = 3;
/** What each fault costs, in givens. */
const COST = {
  tail: 30,
  bridge: 2,
  noTotal: 2,
  otherLevel: 8,
  missingStep: 4,
  tooEasy: 50,
  tooManyGivens: 60,
  shown: 0.3,
  extra: 0.7,
};
/** How many clues may be added to mend a changed draft. */
const MOST_MENDS = 2;
/** Rounds in which a promise is broken are counted apart. */
const MENDING_ROUNDS = 50;

interface Rated {
  draft: Draft;
  /** It breaks a promise. */
  isBroken: boolean;
  faults: number;
  /** Its faults and its clues. */
  cost: number;
}

/** The level below solves it, or its own level does without one of its extra rules. */
function* isTooEasy({ level, rules }: Recipe, draft: Draft): Job<boolean> {
  const below = levelBelow(level);
  if (below && (yield* tryOut(draft, below)).solved) return true;
  for (const rule of rules) {
    const extras = draft.extras.filter(({ kind }) => kind !== rule);
    if ((yield* tryOut({ ...draft, extras }, level)).solved) return true;
  }
  return false;
}

function* rate(recipe: Recipe, draft: Draft): Job<Rated | undefined> {
  const { kind, level, mostBridges, wantsTotal } = recipe;
  const givens = givenCells(draft).length;
  const clues = givens + COST.shown * draft.shown.length + COST.extra * draft.extras.length;
  const brokenBy = (faults: number): Rated => ({ draft, isBroken: true, faults, cost: faults + clues });
  // The path is slow to find, so it is left until the promises that are quicker to check are kept.
  if (givens > mostGivens(kind, level, draft.board, !!draft.symmetry)) return brokenBy(COST.tooManyGivens);
  if (yield* isTooEasy(recipe, draft)) return brokenBy(COST.tooEasy);
  const solved = level === 'expert' ? yield* search(problemOf(draft), { limit: 1 }) : undefined;
  const shape = yield* plannedShape(startOf(draft), solved?.solutions[0]);
  if (!shape) return undefined;
  const isBroken = shape.level !== level;
  const faults =
    COST.otherLevel * Number(isBroken) +
    COST.missingStep * Math.max(0, SEVERAL_STEPS - shape.ownSteps) +
    COST.tail * Math.max(0, shape.tail - SHORT_TAIL) +
    COST.bridge * Math.max(0, shape.bridges - mostBridges) +
    (wantsTotal ? COST.noTotal * (Number(!shape.usesTotal) + Number(!needsTotal(startOf(draft), shape))) : 0);
  return { draft, isBroken, faults, cost: faults + clues };
}

/** Takes away each clue that the ladder can do without, givens first. */
function* pare(changes: Changes, start: Draft): Job<Draft> {
  let draft = start;
  for (const sort of SORTS)
    for (const clue of changes.random.shuffled(removable(start, sort))) {
      if (!removable(draft, sort).includes(clue)) continue;
      const fewer = without(draft, sort, clue);
      if ((yield* changes.tryOut(fewer)).solved) draft = fewer;
    }
  return draft;
}

/** A solved draft that differs by a few cages or clues. */
function* neighbour(changes: Changes, from: Draft): Job<Draft | undefined> {
  const dropped = (yield* changes.dropClue(from))?.draft ?? from;
  const draft = changes.random.below(2) ? ((yield* changes.moveCages(dropped)) ?? dropped) : dropped;
  if (!changes.isFair(draft, changes.bridgesAllowed(from))) return undefined;
  let trial: Trial | undefined = yield* tryOut(draft, changes.recipe.level);
  for (let mends = 0; trial && !trial.solved && mends < MOST_MENDS; mends++)
    trial = yield* changes.fill(trial);
  return trial?.solved ? trial.draft : undefined;
}

/** Pares a solved draft, then changes it for a better path until that has no fault or the rounds are spent. */
export function* refine(changes: Changes, start: Draft): Job<Draft | undefined> {
  const { recipe } = changes;
  let best = yield* rate(recipe, yield* pare(changes, start));
  for (let [rounds, mending] = [0, 0]; best?.faults && rounds < recipe.rounds && mending < MENDING_ROUNDS;) {
    if (best.isBroken) mending++;
    else rounds++;
    const changed: Draft | undefined = yield* neighbour(changes, best.draft);
    const rated = changed && (yield* rate(recipe, changed));
    if (rated && rated.cost <= best.cost) best = rated;
  }
  return best?.isBroken ? undefined : best?.draft;
}
