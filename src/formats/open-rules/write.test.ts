import { expect, test } from 'vitest';
import { casePuzzle } from '../../testing/case-puzzle';
import { CASES } from '../../testing/cases';
import { readPuzzle } from '../read';
import { writeOpenRules } from './write';

test.each(CASES)('$file is read back as written', ({ file }) => {
  const puzzle = casePuzzle(file);
  expect(readPuzzle(writeOpenRules(puzzle))).toEqual({
    puzzle,
    format: 'Open Rules',
    unknown: [],
    notices: [],
  });
});
