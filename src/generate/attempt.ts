import type { Job } from '../util/job';
import type { Random } from '../util/random';
import type { Puzzle } from '../puzzle/puzzle';
import { compose } from './compose';
import { puzzleOf } from './draft';
import { pare } from './pare';
import { flawOf } from './proof';
import type { Recipe } from './recipes';

/** Runs a job under one heading, whatever its parts say of themselves. */
function* stage<T>(doing: string, done: number, job: Job<T>): Job<T> {
  for (;;) {
    yield { doing, done, of: 4 };
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** One try at a recipe: an untitled puzzle with no flaw, or nothing. */
export function* attempt(recipe: Recipe, random: Random): Job<Puzzle | undefined> {
  const { kind, level, planner } = recipe;
  const layout = yield* stage('Laying out the cages', 0, planner.lay(random));
  const draft = layout && (yield* stage('Choosing the clues', 1, compose(layout, recipe, random)));
  if (!draft) return undefined;
  const puzzle = puzzleOf(yield* stage('Removing spare clues', 2, pare(draft, level, random)));
  const flaw = yield* stage('Proving the puzzle', 3, flawOf(puzzle, kind, level));
  return flaw ? undefined : puzzle;
}
