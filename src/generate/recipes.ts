import type { HumanLevel, Kind } from '../puzzle/puzzle';
import type { Planner } from './layout';
import { loopPlanner } from './loops';
import { sumPlanner } from './sum-cages';

/** What to try for. */
export interface Recipe {
  kind: Kind;
  level: HumanLevel;
  planner: Planner;
  /** How many givens to start with. One more is allowed each time that the search runs out of patience. */
  givens: number;
  /** How many known and free cells to print at most, besides the cages' first cells. */
  shown: number;
  /** How many changes in a row may fail to help. */
  patience: number;
}

const PATIENCE = 40;

/** Each is a list of loop lengths. */
const PIGEON_LOOPS: Record<HumanLevel, number[][]> = {
  easy: [[3], [4], [4], [5], [5], [2, 3]],
  medium: [[6], [7], [7], [8], [8], [3, 4], [4, 4]],
  hard: [[9], [9], [10], [10], [11], [4, 6], [5, 5], [3, 3, 4]],
  expert: [[10], [10], [10], [11], [5, 6], [4, 7], [3, 4, 4]],
};
const PIGEON_GIVENS: Record<HumanLevel, number> = { easy: 21, medium: 13, hard: 9, expert: 8 };

const HIDDEN_LOOPS: Record<HumanLevel, number[][]> = {
  easy: [[3], [4], [4], [5]],
  medium: [[5], [6], [6], [7], [3, 3], [3, 4]],
  hard: [[8], [8], [9], [9], [4, 4], [4, 5], [3, 3, 3]],
  expert: [[9], [10], [10], [4, 6], [5, 5], [3, 3, 4]],
};
const HIDDEN_GIVENS: Record<HumanLevel, number> = { easy: 25, medium: 19, hard: 15, expert: 13 };
const HIDDEN_SHOWN: Record<HumanLevel, number> = { easy: 4, medium: 8, hard: 12, expert: 14 };

type SumCages = [size: number, count: number, choice: number, givens: number, shown: number];

const SUM_CAGES: Record<HumanLevel, SumCages[]> = {
  easy: [
    [2, 16, 3, 17, 4],
    [3, 11, 6, 18, 6],
    [3, 13, 6, 16, 6],
    [4, 9, 12, 19, 8],
  ],
  medium: [
    [3, 16, 6, 10, 8],
    [4, 12, 10, 13, 10],
    [4, 14, 10, 11, 10],
    [5, 9, 12, 15, 12],
  ],
  hard: [
    [3, 18, 4, 7, 8],
    [4, 14, 10, 9, 10],
    [4, 15, 10, 8, 10],
    [5, 11, 12, 11, 14],
  ],
  expert: [
    [3, 19, 4, 6, 8],
    [4, 15, 10, 7, 12],
    [4, 16, 10, 6, 12],
    [5, 12, 16, 8, 16],
  ],
};

/** The recipes that a seed chooses among. */
export function recipesFor(kind: Kind, level: HumanLevel): Recipe[] {
  const recipe = (planner: Planner, givens: number, shown: number): Recipe => ({
    kind,
    level,
    planner,
    givens,
    shown,
    patience: PATIENCE,
  });
  switch (kind) {
    case 'pigeon':
      return PIGEON_LOOPS[level].map((loops) => recipe(loopPlanner(loops), PIGEON_GIVENS[level], 0));
    case 'hidden-pigeon':
      return HIDDEN_LOOPS[level].map((loops) =>
        recipe(loopPlanner(loops), HIDDEN_GIVENS[level], HIDDEN_SHOWN[level]),
      );
    case 'shapes':
      return SUM_CAGES[level].map(([size, count, choice, givens, shown]) =>
        recipe(sumPlanner(size, count, choice), givens, shown),
      );
  }
}
