import { expect, test } from 'vitest';
import { finish } from '../util/job';
import { writePuzzle } from '../formats/write';
import { contradictions } from '../problem/report';
import { casePuzzle } from '../testing/case-puzzle';
import { CASES } from '../testing/cases';
import { exportPuzzle, open } from './files';
import { solve } from './playing';

test.each(['fpuzzles', 'sudokupad'])('a link for %s carries the solution only if it is unique', (format) => {
  for (const solutions of [0, 1, 2]) {
    const { file, grid } = CASES.find((each) => each.solutions === solutions);
    const { text } = finish(exportPuzzle(casePuzzle(file), format));
    expect(open(text).puzzle.answer?.join('')).toBe(solutions === 1 ? grid : undefined);
  }
});

test.each([
  ['its own answer', (grid) => grid, []],
  ['part of its own answer', (grid) => grid.replace(/[1-5]/g, '.'), ['blank or unknown']],
  ['an answer with two digits exchanged', (grid) => grid[1] + grid[0] + grid.slice(2), ['set aside']],
  [
    'an answer that ignores a given',
    (grid) => grid.replace(/[12]/g, (digit) => 3 - digit),
    ['contradicts the givens'],
  ],
])('a link with %s gets the notices it should', (_, change, notices) => {
  const { file, grid } = CASES.find((each) => each.file === 'pigeon-01.rules.md');
  const digits = Array.from(change(grid), (digit) => Number(digit) || 0);
  const opened = open(writePuzzle({ ...casePuzzle(file), answer: digits }, 'sudokupad'));
  expect([...opened.notices, ...contradictions(opened.puzzle)]).toEqual(
    notices.map((words) => expect.stringContaining(words)),
  );
});

test("a link carries the setter's answer, where a search would find no single one", () => {
  const { file } = CASES.find((each) => each.solutions === 2 && each.family === 'broken');
  const answer = finish(solve(casePuzzle(file))).solution.digits;
  const { text } = finish(exportPuzzle({ ...casePuzzle(file), answer }, 'fpuzzles'));
  expect(open(text).puzzle.answer).toEqual(answer);
});

test('failures come back as values', () => {
  const puzzle = casePuzzle('edge-01.rules.md');
  expect(open('')).toEqual({ error: expect.stringContaining('empty') });
  expect(finish(exportPuzzle({ ...puzzle, givens: [] }, 'share'))).toEqual({
    error: expect.stringContaining('givens'),
  });
});
