import type { Job } from '../util/job';
import type { Random } from '../util/random';
import { shapesOf } from '../grid/shapes';
import { cellsOf, sudokuBoard, type Cell } from '../grid/board';
import { bit, SET_SIZE, type Digit, type DigitSet } from '../grid/digits';
import { startPosition } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import { search } from '../solver/search';

export const BOARD = sudokuBoard();
export const CELLS = cellsOf(BOARD);

/** A cage's cells, ascending. */
export type Shape = Cell[];

/** A solution, made before its puzzle: a finished grid, and cages that keep their rule on it. */
export interface Layout {
  grid: Digit[];
  /** Pigeon loops in flying order, each starting with its labelled pair. Cage Shapes has one group, in any order. */
  groups: Shape[][];
}

/** How one rule's cages are laid out. Either job may fail, and gives nothing then. */
export interface Planner {
  lay(random: Random): Job<Layout | undefined>;
  /** A layout that differs in a few cages, and has the same digits in the `pinned` cells. */
  vary(layout: Layout, pinned: readonly Cell[], random: Random): Job<Layout | undefined>;
}

export function setIn(grid: readonly Digit[], shape: Shape): DigitSet {
  let set = 0;
  for (const cell of shape) set |= bit(grid[cell]);
  return set;
}

const placements = new Map<number, Shape[]>();

/** Every place for one more cage: clear of the others, and with no digit twice. */
export function openings(grid: readonly Digit[], size: number, others: readonly Shape[]): Shape[] {
  let all = placements.get(size);
  if (!all) {
    all = CELLS.flatMap((clue) => shapesOf(BOARD, { clue, known: [], size, free: [] }));
    placements.set(size, all);
  }
  const open = [...grid].map(bit);
  for (const shape of others) for (const cell of shape) open[cell] = 0;
  return all.filter((shape) => {
    let set = 0;
    for (const cell of shape) set |= open[cell];
    return SET_SIZE[set] === size;
  });
}

const FILL_NODES = 300;

/** A random grid in which the kept cages hold the sets that they hold in `grid`, and the pinned cells their digits. */
export function* refill(
  grid: readonly Digit[],
  kept: readonly Shape[],
  pinned: readonly Cell[],
  random: Random,
): Job<Digit[] | undefined> {
  const givens = CELLS.map((cell) => (pinned.includes(cell) ? grid[cell] : 0));
  const board = { ...BOARD, houses: [...BOARD.houses, ...kept] };
  const puzzle: Puzzle = { title: '', setter: '', prose: '', source: '', board, givens, rules: [] };
  const position = startPosition(puzzle);
  for (const shape of kept) for (const cell of shape) position.centre[cell] = setIn(grid, shape);
  const seed = random.below(2 ** 31);
  const { solutions } = yield* search(puzzle, { position, limit: 1, maxNodes: FILL_NODES, seed });
  return solutions.at(0)?.digits;
}
