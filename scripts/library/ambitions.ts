import type { Planner } from '../../src/generate/layout';
import { loopPlanner } from '../../src/generate/loops';
import { recipesFor, type Recipe } from '../../src/generate/recipes';
import { sumPlanner } from '../../src/generate/sum-cages';
import type { HumanLevel, Kind } from '../../src/puzzle/puzzle';

const FEWER_GIVENS = 3;
const MORE_PATIENCE = 2;
const SHOWPIECE_PATIENCE = 1200;

/** The generator's own recipes, with more asked of them and more time to do it in. */
export const ambitiousRecipes = (kind: Kind, level: HumanLevel): Recipe[] =>
  recipesFor(kind, level).map((recipe) => ({
    ...recipe,
    givens: recipe.givens - FEWER_GIVENS,
    patience: recipe.patience * MORE_PATIENCE,
  }));

const showpiece = (kind: Kind, level: HumanLevel, planner: Planner, shown = 0): Recipe => ({
  kind,
  level,
  planner,
  givens: 0,
  shown,
  patience: SHOWPIECE_PATIENCE,
});

/** Tries for no givens at all. Short loops make that possible, since their labels say so much. */
export const SHOWPIECE_RECIPES: Recipe[] = [
  showpiece('pigeon', 'hard', loopPlanner([2, 2, 7])),
  showpiece('pigeon', 'hard', loopPlanner([2, 3, 6])),
  showpiece('pigeon', 'hard', loopPlanner([2, 2, 3, 4])),
  showpiece('pigeon', 'expert', loopPlanner([2, 9])),
  showpiece('pigeon', 'expert', loopPlanner([2, 3, 6])),
  showpiece('pigeon', 'expert', loopPlanner([2, 4, 5])),
  showpiece('shapes', 'medium', sumPlanner(3, 21, 10), 8),
  showpiece('shapes', 'hard', sumPlanner(3, 20, 10), 6),
  showpiece('shapes', 'hard', sumPlanner(4, 17, 20), 16),
  showpiece('shapes', 'expert', sumPlanner(4, 17, 20), 14),
];
