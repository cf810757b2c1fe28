// From a design that can be solved to one that is worth solving.
import { levelBelow } from '../puzzle/catalogue';
import { search } from '../solver/search';
import type { Job } from '../util/job';
import { removable, type Changes } from './changes';
import { givenCells, problemOf, SORTS, without, type Design } from './design';
import { needsTotal, plannedShape } from './path';
import { mostGivens } from './proof';
import type { Recipe } from './recipes';
import { startOf, tryOut, type Tested } from './tested';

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
/** How many clues may be added to mend a changed design. */
const MOST_MENDS = 2;
/** Rounds in which a promise is broken are counted apart. */
const MENDING_ROUNDS = 50;

interface Rated {
  design: Design;
  /** It breaks a promise. */
  isBroken: boolean;
  faults: number;
  /** Its faults and its clues. */
  cost: number;
}

/** The level below solves it, or its own level does without one of its extra rules. */
function* isTooEasy({ level, rules }: Recipe, design: Design): Job<boolean> {
  const below = levelBelow(level);
  if (below && (yield* tryOut(design, below)).solved) return true;
  for (const rule of rules) {
    const extras = design.extras.filter(({ kind }) => kind !== rule);
    if ((yield* tryOut({ ...design, extras }, level)).solved) return true;
  }
  return false;
}

function* rate(recipe: Recipe, design: Design): Job<Rated | undefined> {
  const { kind, level, mostBridges, wantsTotal } = recipe;
  const givens = givenCells(design).length;
  const clues = givens + COST.shown * design.shown.length + COST.extra * design.extras.length;
  const brokenBy = (faults: number): Rated => ({ design, isBroken: true, faults, cost: faults + clues });
  // The path is slow to find, so it is left until the promises that are quicker to check are kept.
  if (givens > mostGivens(kind, level, design.board, !!design.symmetry)) return brokenBy(COST.tooManyGivens);
  if (yield* isTooEasy(recipe, design)) return brokenBy(COST.tooEasy);
  const solved = level === 'expert' ? yield* search(problemOf(design), { limit: 1 }) : undefined;
  const shape = yield* plannedShape(startOf(design), solved?.solutions[0]);
  if (!shape) return undefined;
  const isBroken = shape.level !== level;
  const faults =
    COST.otherLevel * Number(isBroken) +
    COST.missingStep * Math.max(0, SEVERAL_STEPS - shape.ownSteps) +
    COST.tail * Math.max(0, shape.tail - SHORT_TAIL) +
    COST.bridge * Math.max(0, shape.bridges - mostBridges) +
    (wantsTotal
      ? COST.noTotal * (Number(!shape.usesTotal) + Number(!needsTotal(startOf(design), shape)))
      : 0);
  return { design, isBroken, faults, cost: faults + clues };
}

/** Takes away each clue that the ladder can do without, givens first. */
function* pare(changes: Changes, start: Design): Job<Design> {
  let design = start;
  for (const sort of SORTS)
    for (const clue of changes.random.shuffled(removable(start, sort))) {
      if (!removable(design, sort).includes(clue)) continue;
      const fewer = without(design, sort, clue);
      if ((yield* changes.tryOut(fewer)).solved) design = fewer;
    }
  return design;
}

/** A solved design that differs by a few cages or clues. */
function* neighbour(changes: Changes, from: Design): Job<Design | undefined> {
  const dropped = (yield* changes.dropClue(from))?.design ?? from;
  const design = changes.random.below(2) ? ((yield* changes.moveCages(dropped)) ?? dropped) : dropped;
  if (!changes.isFair(design, changes.bridgesAllowed(from))) return undefined;
  let tested: Tested | undefined = yield* tryOut(design, changes.recipe.level);
  for (let mends = 0; tested && !tested.solved && mends < MOST_MENDS; mends++)
    tested = yield* changes.fill(tested);
  return tested?.solved ? tested.design : undefined;
}

/** Pares a solved design, then changes it for a better path until that has no fault or the rounds are spent. */
export function* refine(changes: Changes, start: Design): Job<Design | undefined> {
  const { recipe } = changes;
  let best = yield* rate(recipe, yield* pare(changes, start));
  for (let [rounds, mending] = [0, 0]; best?.faults && rounds < recipe.rounds && mending < MENDING_ROUNDS;) {
    if (best.isBroken) mending++;
    else rounds++;
    const changed: Design | undefined = yield* neighbour(changes, best.design);
    const rated = changed && (yield* rate(recipe, changed));
    if (rated && rated.cost <= best.cost) best = rated;
  }
  return best?.isBroken ? undefined : best?.design;
}
