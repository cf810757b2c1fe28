import { seededRandom, type Random } from '../util/random';
import { cellsOf, colOf, rowOf, sudokuBoard, type Board } from '../grid/board';
import { SET_SIZE, type Digit } from '../grid/digits';
import { ascending, range } from '../util/lists';
import type { Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { fillGrid, unseenDigits, type Bed } from './planting';
import { killerRule, pigeonRule, shapesRule, type Declared } from './random-rules';

export const FAMILIES = ['killer', 'shapes', 'pigeon', 'hidden-pigeon', 'mixed'] as const;
export type Family = (typeof FAMILIES)[number];

export interface Recipe {
  /** By default each in turn, by seed. */
  family?: Family;
  /** An ordinary 9×9 board, instead of a small odd one. */
  full?: boolean;
  /** How many cells have no given. By default so few that `everySolution` is quick. */
  blanks?: number;
}

/** A puzzle with the solution that it was made from. It may well have others. */
export interface Sample {
  puzzle: Puzzle;
  solution: Solution;
}

/** Bounds the number of grids that brute force must try. */
const MOST_GRIDS = 150;

/** Any shape and digits, with most of the lines that can be houses, and a short house or two. */
function oddBoard(random: Random, forPigeons: boolean): Board {
  const side = () => (forPigeons ? 4 + random.below(4) : 1 + random.below(4));
  const size = { rows: side(), cols: side() + (forPigeons ? 0 : 1) };
  const kept = forPigeons ? 7 + random.below(3) : 3 + random.below(4);
  const digits = ascending(
    random
      .shuffled(range(9))
      .slice(0, kept)
      .map((i) => i + 1),
  );
  const cells = cellsOf(size);
  const lines = [rowOf, colOf].flatMap((lineOf) =>
    range(9).map((i) => cells.filter((cell) => lineOf(size, cell) === i + 1)),
  );
  const regions = range(random.below(3)).map(() => ascending(random.shuffled(cells).slice(0, 3)));
  const houses = lines.filter((line) => line.length > 1 && line.length <= kept && random.below(5) > 0);
  return { ...size, digits, regions, houses: [...houses, ...regions] };
}

function loopLengths(random: Random, full: boolean): number[] {
  if (random.below(3) === 0) return [2, 2 + random.below(2)];
  return [2 + random.below(full ? 6 : 3)];
}

function declarations(bed: Bed, family: Family, lengths: number[][], full: boolean): Declared[] | undefined {
  const { random, board } = bed;
  const declared: Declared[] = [];
  for (const loops of lengths) {
    const pigeons = pigeonRule(
      bed,
      loops,
      family === 'hidden-pigeon' || (family === 'mixed' && random.below(2) > 0),
    );
    if (!pigeons) return undefined;
    declared.push(pigeons);
  }
  if (!fillGrid(bed)) return undefined;
  const times = (own: Family, most: number) =>
    range(family === own ? 1 + random.below(most) : family === 'mixed' ? 1 : 0);
  const size = () => 1 + random.below(Math.min(5, board.digits.length));
  return random.shuffled([
    ...declared,
    ...times('shapes', 2).map(() => shapesRule(bed, size(), 1 + random.below(full ? 6 : 3))),
    ...times('killer', full ? 12 : 4).map(() => killerRule(bed)),
  ]);
}

function givensFor({ random, board, grid }: Bed, declared: Declared[], blanks?: number): Digit[] {
  const cells = random.shuffled(cellsOf(board));
  if (blanks !== undefined) return grid.map((digit, cell) => (cells.indexOf(cell) < blanks ? 0 : digit));
  // Caged cells go first, since few cells can go and those put the cage rules to work.
  const caged = declared.flatMap(({ shapes }) => shapes.flat());
  let givens = grid;
  for (const cell of [...random.shuffled(caged).slice(0, 5), ...cells]) {
    const fewer = givens.with(cell, 0);
    const grids = fewer.reduce(
      (n, given, at) => (given ? n : n * SET_SIZE[unseenDigits(board, fewer, at)]),
      1,
    );
    if (grids <= MOST_GRIDS) givens = fewer;
  }
  return givens;
}

function solutionOf(digits: Digit[], declared: Declared[]): Solution {
  const shapes = declared.flatMap((declaration) => declaration.shapes);
  const loops = declared
    .flatMap((declaration) => declaration.loops)
    .map((loop) =>
      loop.map(({ shape, ...flight }, i) => ({
        ...flight,
        from: shapes.indexOf(shape),
        to: shapes.indexOf(loop[(i + 1) % loop.length].shape),
      })),
    );
  return { digits, shapes, loops };
}

/** The same solvable puzzle for the same seed and recipe. */
export function randomPuzzle(seed: number, recipe: Recipe = {}): Sample {
  const { family = FAMILIES[seed % FAMILIES.length], full = false, blanks } = recipe;
  const random = seededRandom(seed);
  const forPigeons = family !== 'killer' && family !== 'shapes';
  // Drawn once, or the layouts that are hardest to plant would hardly ever come up.
  const lengths = !forPigeons ? [] : random.below(6) ? [loopLengths(random, full)] : [[2], [2]];
  for (;;) {
    const board = full ? sudokuBoard() : oddBoard(random, forPigeons);
    const bed = { random, board, grid: cellsOf(board).map(() => 0) };
    const declared = declarations(bed, family, lengths, full);
    if (!declared) continue;
    const text = { title: `Random ${family} ${seed}`, setter: '', prose: '', source: '' };
    const rules = declared.map(({ rule }) => rule);
    const puzzle = { ...text, board, givens: givensFor(bed, declared, blanks), rules };
    return { puzzle, solution: solutionOf(bed.grid, declared) };
  }
}

/** The puzzle with one given, sum or label changed, so that it often has no solution. */
export function spoilt(seed: number, puzzle: Puzzle): Puzzle {
  const random = seededRandom(seed);
  const copy = structuredClone(puzzle);
  const rule = random.pick(copy.rules);
  const shift = random.pick([-1, 1]);
  if (random.below(2)) copy.givens[random.pick(cellsOf(copy.board))] = random.pick(copy.board.digits);
  else if (rule.kind === 'killer') rule.sum = (rule.sum ?? 10) + shift;
  else if (rule.kind === 'shapes') for (const cage of rule.cages.slice(0, 1)) cage.sum += shift;
  else if (rule.kind !== 'pigeon') return copy;
  else if (random.below(3) === 0)
    for (const label of rule.cages.flatMap((cage) => cage.label ?? [])) label.total += shift;
  else {
    const labels = random.shuffled(rule.cages.map((cage) => cage.label));
    rule.cages = rule.cages.map(({ clue, known }, i) => ({
      clue,
      known,
      ...(labels[i] && { label: labels[i] }),
    }));
  }
  return copy;
}
