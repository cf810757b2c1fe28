// A local search over one layout's cages and clues, for a draft that the ladder solves.
import type { Job } from '../util/job';
import type { Changes } from './changes';
import { givenCells, type Draft, type Sort } from './draft';
import { mostGivens } from './proof';
import type { Trial } from './trial';

/** A change may lose up to this many bits and still be kept, which lets the search off a plateau. */
const TOLERANCE = 2;
/** Later stages take some givens away again. */
const SPARE_GIVENS = 8;
const MOST_EXTRAS = 16;
/** How often it may happen that no clue can be added. */
const MOST_REFUSALS = 4;

/** Moves a few cages, or one clue. */
function* change(changes: Changes, draft: Draft): Job<Trial | undefined> {
  const dropped = changes.random.below(5) < 2 ? yield* changes.dropClue(draft) : undefined;
  if (dropped) return yield* changes.add(yield* changes.tryOut(dropped.draft), dropped.sort);
  const moved = yield* changes.moveCages(draft);
  return moved && changes.isFair(moved) ? yield* changes.tryOut(moved) : undefined;
}

/** Keeps changing the draft until it is solved, or nothing has helped for a while. */
function* improve(changes: Changes, start: Trial, patience: number): Job<Trial> {
  let [trial, best] = [start, start];
  for (let idle = 0; !best.solved && idle < patience; idle++) {
    const changed = yield* change(changes, trial.draft);
    if (!changed || changed.open > trial.open + changes.random.below(TOLERANCE + 1)) continue;
    trial = changed;
    if (trial.open < best.open) idle = 0;
    if (trial.open <= best.open) best = trial;
  }
  return best;
}

/** Adds clues to a draft, changing it on the way, until the ladder solves it. Gives nothing if it never does. */
export function* compose(changes: Changes, start: Draft): Job<Draft | undefined> {
  const { kind, level, clues, patience } = changes.recipe;
  const most = mostGivens(kind, level, start.board, !!start.symmetry) + SPARE_GIVENS;
  const counted = (draft: Draft, sort: Sort) => (sort === 'givens' ? givenCells(draft) : draft[sort]).length;
  let draft = start;
  for (const sort of ['extras', 'shown', 'givens'] as const)
    for (let tries = 0; tries < clues[sort] && counted(draft, sort) < clues[sort]; tries++)
      draft = changes.addAny(draft, sort);
  let trial = yield* changes.tryOut(draft);
  for (let refusals = 0; refusals < MOST_REFUSALS;) {
    trial = yield* improve(changes, trial, patience);
    if (trial.solved) return trial.draft;
    const more = yield* changes.fill(trial);
    if (more && counted(more.draft, 'givens') <= most && more.draft.extras.length <= MOST_EXTRAS)
      trial = more;
    else refusals++;
  }
  return undefined;
}
