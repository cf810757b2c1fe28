// Clues that no gesture makes, so that `kinds.test.ts` never meets them.
import { expect, test } from 'vitest';
import { validPuzzle } from '../formats/common/validate';
import { readPuzzle } from '../formats/read';
import { writePuzzle } from '../formats/write';
import { sudokuBoard } from '../grid/board';
import { explain } from '../hints/explain';
import { gridText } from '../puzzle/solution';
import { search } from '../solver/search';
import { everySolution } from '../testing/brute-force';
import { cluePuzzle } from '../testing/random-clues';
import { finish } from '../util/job';

const gridsOf = (solutions) => solutions.map(({ digits }) => gridText(digits)).sort();

const FIRST_ROW = [1, 2, 3, 4, ...Array(12).fill(0)];

test.each([
  { kind: 'little-killer', cells: [5, 10], value: 5 },
  { kind: 'sandwich', cells: [5, 6, 7], value: 0 },
  { kind: 'sandwich', cells: [4, 9, 14, 7], value: 2 },
  { kind: 'x-sum', cells: [8, 9, 10], value: 5 },
  { kind: 'skyscraper', cells: [14, 10, 6], value: 2 },
  { kind: 'numbered-room', cells: [8, 9, 10], value: 1 },
  { kind: 'region-sum', cells: [8, 9, 13, 9, 10, 11], parts: 'branches' },
  { kind: 'region-sum', cells: [9, 10, 14, 13], parts: 'boxes' },
  { kind: 'entropic', cells: [8, 9, 14], classes: [[1], [3, 4]] },
])('%j is solved, hinted and exported as it is read literally', (clue) => {
  const puzzle = validPuzzle(cluePuzzle(sudokuBoard(4), [clue], FIRST_ROW));
  const solutions = everySolution(puzzle);
  expect(solutions.length).toBeGreaterThan(0);
  expect(solutions.length).toBeLessThan(12);
  expect(gridsOf(finish(search(puzzle, { limit: Infinity })).solutions)).toEqual(gridsOf(solutions));
  const struck = finish(explain(puzzle)).steps.flatMap(({ eliminate }) => eliminate);
  expect(struck.filter(({ cell, digit }) => solutions.some(({ digits }) => digits[cell] === digit))).toEqual(
    [],
  );
  for (const format of ['open-rules', 'fpuzzles', 'sudokupad', 'share'])
    expect(readPuzzle(writePuzzle(puzzle, format)).puzzle).toEqual(puzzle);
  const lines = writePuzzle(puzzle, 'open-rules').replace(/^presentation: .*\n/m, '');
  expect(gridsOf(everySolution(readPuzzle(lines).puzzle))).toEqual(gridsOf(solutions));
});
