import type { Job } from '../util/job';
import type { Random } from '../util/random';
import { shapesOf } from '../grid/shapes';
import { cellsOf, type Board, type Cell } from '../grid/board';
import { bit, SET_SIZE, type Digit, type DigitSet } from '../grid/digits';
import { startPosition } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Solution } from '../puzzle/solution';
import { search } from '../solver/search';

/** A cage's cells, ascending. */
export type Shape = Cell[];

/** A solution, made before its puzzle: a finished grid, and cages that keep their rule on it. */
export interface Layout {
  grid: Digit[];
  /** Pigeon loops in flying order, each starting with its labelled pair. Cage Shapes has one group, in any order. */
  groups: Shape[][];
}

/** How one rule's cages are laid out, on a grid that solves `cageless`: the puzzle without them. Either job may fail. */
export interface Planner {
  /** A planner of hidden cages keeps those of `start`. */
  lay(cageless: Problem, random: Random, start?: Layout): Job<Layout | undefined>;
  /** A layout that differs in a few cages. */
  vary(layout: Layout, cageless: Problem, random: Random): Job<Layout | undefined>;
}

export function setIn(grid: readonly Digit[], shape: Shape): DigitSet {
  let set = 0;
  for (const cell of shape) set |= bit(grid[cell]);
  return set;
}

const placements = new Map<string, Shape[]>();

/** Every place for a cage on an empty board. */
export function placesFor(board: Board, size: number): Shape[] {
  const key = `${board.rows} ${size}`;
  if (!placements.has(key))
    placements.set(
      key,
      cellsOf(board).flatMap((clue) => shapesOf(board, { clue, known: [], size, free: [] })),
    );
  return placements.get(key)!;
}

/** Every place for one more cage: clear of the others, and with no digit twice. */
export function openings(
  board: Board,
  grid: readonly Digit[],
  size: number,
  others: readonly Shape[],
): Shape[] {
  const open = grid.map(bit);
  for (const shape of others) for (const cell of shape) open[cell] = 0;
  return placesFor(board, size).filter((shape) => {
    let set = 0;
    for (const cell of shape) set |= open[cell];
    return SET_SIZE[set] === size;
  });
}

const SAMPLE_NODES = 300;

/** A random solution in which the kept cages hold the sets that they hold in `grid`, if one turns up quickly. */
export function* sample(
  problem: Problem,
  grid: readonly Digit[],
  kept: readonly Shape[],
  random: Random,
): Job<Solution | undefined> {
  const held = { ...problem, board: { ...problem.board, houses: [...problem.board.houses, ...kept] } };
  const position = startPosition(held);
  for (const shape of kept) for (const cell of shape) position.centre[cell] = setIn(grid, shape);
  const seed = random.below(2 ** 31);
  return (yield* search(held, { position, limit: 1, maxNodes: SAMPLE_NODES, seed })).solutions.at(0);
}
