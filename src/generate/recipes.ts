import type { Symmetry } from '../draft/symmetry';
import { sudokuBoard, type Board } from '../grid/board';
import type { HumanLevel, Kind } from '../puzzle/puzzle';
import { choicesFor, type ExtraRule, type Wishes } from '../puzzle/wishes';
import { total, unique } from '../util/lists';
import type { Sort } from './design';
import { isToggle } from './extra-clues';
import type { Planner } from './layout';
import { loopPlanner } from './loops';
import { sumPlanner } from './sum-cages';
import { symmetricPlanner } from './symmetric-loops';

/** What to try for. */
export interface Recipe {
  kind: Kind;
  level: HumanLevel;
  board: Board;
  symmetry?: Symmetry;
  rules: readonly ExtraRule[];
  planner: Planner;
  /** How many of each sort to start with. */
  clues: Record<Sort, number>;
  /** The sort of clue to add when the search runs out of patience. With none, it gives up. */
  filler?: Sort;
  /** How many changes in a row may fail to help the ladder on. */
  patience: number;
  /** How many changes to try for a better path. */
  rounds: number;
  /** Before the first real deduction. */
  mostBridges: number;
  wantsTotal: boolean;
}

type ByLevel<T> = Record<HumanLevel, T>;

const PATIENCE: Record<Kind, number> = { pigeon: 3, shapes: 3, 'hidden-pigeon': 6 };
const ROUNDS: ByLevel<number> = { easy: 1, medium: 6, hard: 16, expert: 6 };
const MOST_BRIDGES = 3;

/** How many clues of each extra rule to start with, on a 9×9 grid. A line says more than a dot. */
const EXTRAS = 4;

/** Each is a list of loop lengths. */
const LOOPS: Record<Exclude<Kind, 'shapes'>, ByLevel<number[][]>> = {
  pigeon: {
    easy: [[4], [5], [5], [6], [2, 3], [3, 3]],
    medium: [[8], [9], [2, 6], [2, 7], [3, 5], [3, 6], [4, 5], [2, 3, 4]],
    hard: [[8], [9], [10], [3, 6], [3, 7], [4, 5], [4, 6], [3, 3, 4]],
    expert: [[9], [10], [3, 7], [4, 6], [5, 5], [3, 3, 4]],
  },
  'hidden-pigeon': {
    easy: [[3], [4], [4], [5]],
    medium: [[5], [6], [2, 3], [2, 4], [2, 4], [3, 3]],
    hard: [[6], [7], [2, 5], [3, 4], [3, 5], [4, 4]],
    expert: [[7], [8], [2, 5], [3, 4], [3, 5], [4, 4]],
  },
};

const GIVENS: Record<Kind, ByLevel<number>> = {
  pigeon: { easy: 19, medium: 10, hard: 8, expert: 7 },
  shapes: { easy: 15, medium: 10, hard: 8, expert: 7 },
  'hidden-pigeon': { easy: 22, medium: 17, hard: 15, expert: 14 },
};

/** The share of the grid that Cage Shapes covers, in per cent. */
const COVER: ByLevel<number> = { easy: 45, medium: 60, hard: 68, expert: 68 };
/** Above easy, each extra rule takes the place of some cages, or it would not be needed. */
const COVER_PER_RULE = 6;
const CAGE_SIZES: ByLevel<number[]> = {
  easy: [2, 3, 3, 4],
  medium: [3, 4, 4],
  hard: [3, 3, 4],
  expert: [3, 4, 4, 5],
};

/** A recipe for these cages: the lengths of the loops, or the size of the hidden cages. */
export function recipeFor(kind: Kind, level: HumanLevel, cages: number[] | number, wishes: Wishes): Recipe {
  const { size = 9, symmetry } = wishes;
  const board = sudokuBoard(size);
  const rules = unique(wishes.rules ?? []).sort();
  const drawn = rules.filter((rule) => !isToggle(rule));
  const scaled = (count: number) => Math.floor((count * size ** 2) / 81);
  // At medium, a total is only used on a loop with few sums left to find.
  const wantsTotal = typeof cages !== 'number' && level !== 'easy' && (level !== 'medium' || cages[0] <= 4);
  const mostBridges = level === 'easy' ? Infinity : MOST_BRIDGES;
  const cover = COVER[level] - (level === 'easy' ? 0 : COVER_PER_RULE * rules.length);
  const count = typeof cages === 'number' ? Math.round((cover * size ** 2) / 100 / cages) : total(cages);
  const planner =
    typeof cages === 'number'
      ? sumPlanner(board, { size: cages, count, choice: 3 * cages, mostCramped: mostBridges - 1 })
      : symmetry && kind === 'pigeon'
        ? symmetricPlanner(board, cages, symmetry)
        : loopPlanner(cages);
  return {
    kind,
    level,
    board,
    symmetry,
    rules,
    planner,
    clues: {
      givens: scaled(Math.max(0, GIVENS[kind][level] - 4 * rules.length - (size < 9 ? 8 : 0))),
      shown: kind === 'pigeon' ? 0 : kind === 'shapes' ? count >> 1 : count + 2,
      extras: rules.length - drawn.length + drawn.length * Math.max(2, scaled(EXTRAS)),
    },
    filler: 'givens',
    patience: PATIENCE[kind],
    rounds: ROUNDS[level],
    mostBridges,
    wantsTotal,
  };
}

/** The cages that a seed chooses among. */
export function cagesFor(kind: Kind, level: HumanLevel, wishes: Wishes): (number[] | number)[] {
  const { size = 9, loop, cageSize, symmetry } = wishes;
  if (kind === 'shapes') return cageSize ? [cageSize] : CAGE_SIZES[level].filter((own) => own < size - 1);
  if (loop) return [[loop]];
  const paired = kind === 'pigeon' && symmetry === 'half-turn';
  if (size < 9) return choicesFor(kind, level, wishes).loops.map((length) => [length]);
  return LOOPS[kind][level].filter((loops) => !paired || total(loops) % 2 === 0);
}
