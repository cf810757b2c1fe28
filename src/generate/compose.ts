// A local search over one layout's cages and clues, for a design that the ladder solves.
import type { Job } from '../util/job';
import type { Changes } from './changes';
import { givenCells, type Design, type Sort } from './design';
import { mostGivens } from './proof';
import type { Tested } from './tested';

/** A change may lose up to this many bits and still be kept, which lets the search off a plateau. */
const TOLERANCE = 2;
/** Later stages take some givens away again. */
const SPARE_GIVENS = 8;
const MOST_EXTRAS = 16;
/** How often it may happen that no clue can be added. */
const MOST_REFUSALS = 4;

/** Moves a few cages, or one clue. */
function* change(changes: Changes, design: Design): Job<Tested | undefined> {
  const dropped = changes.random.below(5) < 2 ? yield* changes.dropClue(design) : undefined;
  if (dropped) return yield* changes.add(yield* changes.tryOut(dropped.design), dropped.sort);
  const moved = yield* changes.moveCages(design);
  return moved && changes.isFair(moved) ? yield* changes.tryOut(moved) : undefined;
}

/** Keeps changing the design until it is solved, or nothing has helped for a while. */
function* improve(changes: Changes, start: Tested, patience: number): Job<Tested> {
  let [tested, best] = [start, start];
  for (let idle = 0; !best.solved && idle < patience; idle++) {
    const changed = yield* change(changes, tested.design);
    if (!changed || changed.open > tested.open + changes.random.below(TOLERANCE + 1)) continue;
    tested = changed;
    if (tested.open < best.open) idle = 0;
    if (tested.open <= best.open) best = tested;
  }
  return best;
}

/** Adds clues to a design, changing it on the way, until the ladder solves it. Gives nothing if it never does. */
export function* compose(changes: Changes, start: Design): Job<Design | undefined> {
  const { kind, level, clues, patience } = changes.recipe;
  const most = mostGivens(kind, level, start.board, !!start.symmetry) + SPARE_GIVENS;
  const counted = (design: Design, sort: Sort) =>
    (sort === 'givens' ? givenCells(design) : design[sort]).length;
  let design = start;
  for (const sort of ['extras', 'shown', 'givens'] as const)
    for (let tries = 0; tries < clues[sort] && counted(design, sort) < clues[sort]; tries++)
      design = changes.addAny(design, sort);
  let tested = yield* changes.tryOut(design);
  for (let refusals = 0; refusals < MOST_REFUSALS;) {
    tested = yield* improve(changes, tested, patience);
    if (tested.solved) return tested.design;
    const more = yield* changes.fill(tested);
    if (more && counted(more.design, 'givens') <= most && more.design.extras.length <= MOST_EXTRAS)
      tested = more;
    else refusals++;
  }
  return undefined;
}
