import { expect, test } from 'vitest';
import { finish } from '../util/job';
import { writePuzzle } from '../formats/write';
import { casePuzzle } from '../testing/case-puzzle';
import { CASES } from '../testing/cases';
import { exportPuzzle, open } from './files';

test.each(['fpuzzles', 'sudokupad'])('a link for %s carries the solution only if it is unique', (format) => {
  for (const solutions of [0, 1, 2]) {
    const { file, grid } = CASES.find((each) => each.solutions === solutions);
    const { text } = finish(exportPuzzle(casePuzzle(file), format));
    expect(open(text).publishedGrid).toBe(solutions === 1 ? grid : undefined);
  }
});

test.each([
  ['its own answer', (grid) => grid, 0],
  ['part of its own answer', (grid) => grid.replace(/[1-5]/g, '.'), 0],
  ['an answer with two digits exchanged', (grid) => grid[1] + grid[0] + grid.slice(2), 1],
  ['an answer that ignores a given', (grid) => grid.replace(/[12]/g, (digit) => 3 - digit), 1],
])('a link with %s gets the notices it should', (_, change, notices) => {
  const { file, grid } = CASES.find((each) => each.file === 'pigeon-01.rules.md');
  const digits = Array.from(change(grid), (digit) => Number(digit) || 0);
  expect(open(writePuzzle(casePuzzle(file), 'sudokupad', digits)).notices).toEqual(
    Array(notices).fill(expect.stringContaining('breaks its rules')),
  );
});

test('failures come back as values', () => {
  const puzzle = casePuzzle('edge-01.rules.md');
  expect(open('')).toEqual({ error: expect.stringContaining('empty') });
  expect(finish(exportPuzzle({ ...puzzle, givens: [] }, 'share'))).toEqual({
    error: expect.stringContaining('givens'),
  });
});
