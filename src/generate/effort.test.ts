import { expect, test } from 'vitest';
import { explain } from '../engine';
import { readPuzzle } from '../formats/read';
import { effortText } from '../puzzle/catalogue';
import { madeText } from '../testing/cases';
import { finish } from '../util/job';
import { effortOf } from './effort';

const made = (name) => readPuzzle(madeText(name)).puzzle;

test('a puzzle with more to read than its level has is said to be harder by effort', () => {
  expect(effortText(finish(explain(made('false-bottom'))))).toMatch(
    /^ By effort it is hard: its proofs take \d,\d{3} words\.$/,
  );
  expect(effortText(finish(explain(made('hatchling'))))).toBe('');
});

test('only a puzzle with our own cages is graded by effort', () => {
  expect(effortOf({ ...made('hatchling'), rules: [] }, [])).toBeUndefined();
});
