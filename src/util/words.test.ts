import { expect, test } from 'vitest';
import { counted, oneOfSums, rangesOf } from './words';

test('things are counted', () => {
  expect([0, 1, 2].map((count) => counted(count, 'cage'))).toEqual(['no cages', '1 cage', '2 cages']);
});

test('runs of sums are shortened', () => {
  const sums = [21, 12, 13, 14, 15, 23, 24, 25];
  expect(oneOfSums(sums)).toBe('12–15, 21, 23, 24 or 25');
  expect(rangesOf(sums, 3)).toEqual(['12–15', '21', '23–25']);
});
