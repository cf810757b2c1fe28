import { expect, test } from 'vitest';
import { finish } from '../core/job';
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

test('failures come back as values', () => {
  const puzzle = casePuzzle('edge-01.rules.md');
  expect(open('')).toEqual({ error: expect.stringContaining('empty') });
  expect(finish(exportPuzzle({ ...puzzle, givens: [] }, 'share'))).toEqual({
    error: expect.stringContaining('givens'),
  });
});
