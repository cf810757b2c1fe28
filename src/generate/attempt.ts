import { kindOf, madeClue } from '../kinds/registry';
import type { Rule } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import type { Random } from '../util/random';
import type { Problem } from '../puzzle/problem';
import { Changes } from './changes';
import { compose } from './compose';
import { withoutCages, problemOf, type Design } from './design';
import { isToggle } from './extra-clues';
import type { PathShape } from './path';
import { prove } from './proof';
import type { Recipe } from './recipes';
import { refine } from './refine';

const STAGES = ['Laying out the cages', 'Choosing the clues', 'Shaping the path', 'Proving the puzzle'];

/** Runs a job under one heading, whatever its parts say of themselves. */
function* stage<T>(done: number, job: Job<T>): Job<T> {
  for (;;) {
    yield { doing: STAGES[done], done, of: STAGES.length };
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** A fair design with no clues but its cages. */
function* lay(changes: Changes): Job<Design | undefined> {
  const { kind, board, symmetry, rules, planner, wantsTotal } = changes.recipe;
  const extras = rules.filter(isToggle).map((rule) => madeClue(kindOf({ kind: rule }), board));
  const empty: Design = { kind, board, symmetry, extras, grid: [], groups: [], givens: [], shown: [] };
  const layout = yield* planner.lay(withoutCages(empty), changes.random);
  const design = layout && { ...empty, ...layout };
  if (!design || !changes.isFair(design)) return undefined;
  return wantsTotal ? yield* changes.tighten(design) : design;
}

export interface Made {
  problem: Problem<Rule>;
  shape: PathShape;
}

/** One try at a recipe: a puzzle that keeps every promise, or nothing. */
export function* attempt(recipe: Recipe, random: Random): Job<Made | undefined> {
  const changes = new Changes(recipe, random);
  const bare = yield* stage(0, lay(changes));
  const solvable = bare && (yield* stage(1, compose(changes, bare)));
  const design = solvable && (yield* stage(2, refine(changes, solvable)));
  if (!design) return undefined;
  const problem = problemOf(design);
  const proved = yield* stage(3, prove(problem, recipe.kind, recipe.level));
  return typeof proved === 'string' ? undefined : { problem, shape: proved };
}
