import { expect, test } from 'vitest';
import { finish } from '../util/job';
import { gridText } from '../puzzle/solution';
import { isSolution } from '../checking/literal/is-solution';
import { casePuzzle } from '../testing/case-puzzle';
import { CASES } from '../testing/cases';
import { search } from './search';

test.each(CASES)('$file: $note', ({ file, solutions, grid }) => {
  const puzzle = casePuzzle(file);
  const found = finish(search(puzzle)).solutions;
  expect(found).toHaveLength(solutions);
  for (const solution of found) expect(isSolution(puzzle, solution)).toBe(true);
  if (solutions === 1) expect(gridText(found[0].digits)).toBe(grid);
});

test('two drawings of one grid are one solution, unless drawings are asked for', () => {
  const puzzle = casePuzzle('edge-11.rules.md');
  expect(finish(search(puzzle)).solutions).toHaveLength(1);
  expect(finish(search(puzzle, { distinct: 'drawings' })).solutions).toHaveLength(2);
});

test('a search stops at its budget, and says that it gave up', () => {
  expect(finish(search(casePuzzle('hard-03.rules.md'), { maxNodes: 100 }))).toMatchObject({
    gaveUp: true,
    nodes: 100,
  });
});

test('restarts neither lose nor repeat a solution', () => {
  const board = { rows: 2, cols: 3, digits: [1, 2, 3, 4, 5, 6], regions: [], houses: [[0, 1, 2, 3, 4, 5]] };
  const { solutions } = finish(
    search({ board, givens: Array(6).fill(0), rules: [] }, { limit: Infinity, seed: 1 }),
  );
  expect(solutions).toHaveLength(720);
  expect(new Set(solutions.map(({ digits }) => gridText(digits))).size).toBe(720);
});

test('a seed decides which solution is sampled', () => {
  const open = { ...casePuzzle('pigeon-01.rules.md'), givens: Array(81).fill(0) };
  const sample = (seed) => finish(search(open, { limit: 1, seed })).solutions[0].digits;
  expect(sample(1)).toEqual(sample(1));
  expect(sample(1)).not.toEqual(sample(2));
});
