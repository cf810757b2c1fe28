import { kindOf, madeClue } from '../kinds/registry';
import type { Rule } from '../puzzle/puzzle';
import { reworded, type Job } from '../util/job';
import type { Random } from '../util/random';
import type { Problem } from '../puzzle/problem';
import { Changes } from './changes';
import { withoutCages, problemOf, type Design } from './design';
import { isToggle } from './extra-clues';
import type { PathShape } from './path';
import { prove } from './proof';
import type { Recipe } from './recipes';
import { draft, open, refine } from './search';

const STAGES = [
  'Laying out the cages',
  'Looking for a break-in',
  'Choosing the clues',
  'Shaping the path',
  'Proving the puzzle',
];

/** Runs a job under one heading. Where it says how far it has got, that is a part of the stage. */
function stage<T>(index: number, job: Job<T>): Job<T> {
  let part = 0;
  return reworded(job, (own) => {
    if (own?.of) part = own.done / own.of;
    return { doing: STAGES[index], done: index + part, of: STAGES.length };
  });
}

/** A fair design with no clues but its cages. */
function* lay(changes: Changes): Job<Design | undefined> {
  const { kind, board, symmetry, rules, planner } = changes.recipe;
  const extras = rules.filter(isToggle).map((rule) => madeClue(kindOf({ kind: rule }), board));
  const empty: Design = { kind, board, symmetry, extras, grid: [], groups: [], givens: [], shown: [] };
  const layout = yield* planner.lay(withoutCages(empty), changes.random);
  const design = layout && { ...empty, ...layout };
  if (!design || !changes.isFair(design)) return undefined;
  return yield* changes.tighten(design);
}

export interface Made {
  problem: Problem<Rule>;
  shape: PathShape;
  /** How far it is from the aims. */
  faults: number;
}

/** One try at a recipe: a puzzle that keeps every promise, or nothing. */
export function* attempt(recipe: Recipe, random: Random): Job<Made | undefined> {
  const changes = new Changes(recipe, random);
  const bare = yield* stage(0, lay(changes));
  const opened = bare && (yield* stage(1, open(changes, bare)));
  const solvable = opened && (yield* stage(2, draft(changes, opened)));
  const best = solvable && (yield* stage(3, refine(changes, solvable)));
  if (!best?.isSound) return undefined;
  const problem = problemOf(best.design);
  const proved = yield* stage(4, prove(problem, recipe.kind, recipe.grade, best.walk));
  return typeof proved === 'string' ? undefined : { problem, shape: proved, faults: best.faults };
}
