import { describe, expect, it } from 'vitest';
import { isSolution } from '../checking/literal/is-solution';
import { cellsOf, sudokuBoard } from '../grid/board';
import { bit } from '../grid/digits';
import { everySolution } from '../testing/brute-force';
import { finish } from '../util/job';
import { range } from '../util/lists';
import { seededRandom } from '../util/random';
import { encode } from './encode';
import { search } from './search';

/** Set SEEDS for a longer run. */
const SEEDS = Number(process.env.SEEDS ?? 10);

const board = sudokuBoard();

const loopOf = (shapes, givens = cellsOf(board).fill(0)) => ({
  board,
  givens,
  rules: [{ kind: 'pigeon', free: [], cages: shapes.map((known) => ({ clue: known[0], known })) }],
});

const hidden = (clues, givens) =>
  loopOf(
    clues.map((clue) => [clue]),
    givens,
  );

// Each leaves hardly a 1 or a high address to spare.
describe.each([
  [
    '267139458581274396943658172472963815139845267658721934814596723796382541325417689',
    [54, 34, 71, 3, 67, 38, 10, 50, 16, 11, 31, 26, 27],
  ],
  [
    '762491538941583672358267941579836124423159786186724395297645813634918257815372469',
    [7, 69, 4, 57, 29, 74, 64, 42, 45, 1, 31, 23, 17],
  ],
  [
    '723184965984256137156379248849621753235748691617935482472863519598412376361597824',
    [67, 5, 56, 11, 60, 18, 27, 2, 72, 14, 34, 46],
  ],
])('a loop that crowds the grid %s', (text, clues) => {
  const grid = text.split('').map(Number);
  const [solution] = finish(search(hidden(clues, grid), { limit: 1 })).solutions;

  it('keeps its solution, in whatever order that is filled in', () => {
    expect(isSolution(hidden(clues, grid), solution)).toBe(true);
    for (const seed of range(2 * SEEDS)) {
      const { network, grid: cells } = encode(seed % 2 ? hidden(clues) : loopOf(solution.shapes));
      const store = network.build(cells);
      for (const cell of seededRandom(seed).shuffled(cellsOf(board)))
        expect(store.propagate() && store.narrow(cell, bit(grid[cell])), `seed ${seed}`).toBe(true);
    }
  });

  it('has the grids that brute force finds', () => {
    const grids = (solutions) => new Set(solutions.map(({ digits }) => String(digits)));
    for (const seed of range(SEEDS / 5)) {
      const blank = seededRandom(seed).shuffled(range(9)).slice(0, 2);
      const puzzle = loopOf(
        solution.shapes,
        grid.map((digit) => (blank.includes(digit - 1) ? 0 : digit)),
      );
      expect(grids(finish(search(puzzle, { limit: Infinity })).solutions)).toEqual(
        grids(everySolution(puzzle)),
      );
    }
  });

  it('is found again on an empty grid, or another is', () => {
    const { solutions } = finish(search(hidden(clues), { maxNodes: 20_000, seed: 0 }));
    expect(solutions.map((each) => isSolution(hidden(clues), each))).toEqual([true, true]);
  });
});

it('sees without a search that fifteen cages in even rows cannot all be named', () => {
  const clues = [0, 2, 4, 6, 8, 27, 29, 31, 33, 35, 54, 56, 58, 60, 62];
  expect(finish(search(hidden(clues), { maxNodes: 0 }))).toMatchObject({ solutions: [], gaveUp: false });
});

it('counts too where a few cages lie in one part of the board, once the search is long', () => {
  const top = finish(search(hidden([0, 3, 6, 13, 19, 25, 30, 32]), { maxNodes: 2000, seed: 0 }));
  expect(top).toMatchObject({ solutions: [], gaveUp: false });
});

it('sees without a search that a 6×6 grid has too few 1s for seven cages', () => {
  const puzzle = { ...hidden([0, 2, 4, 12, 14, 16, 24], Array(36).fill(0)), board: sudokuBoard(6) };
  expect(finish(search(puzzle, { maxNodes: 0 }))).toMatchObject({ solutions: [], gaveUp: false });
});
