import { expect, test } from 'vitest';
import { shapesOf } from './shapes';

test('a clue with room has every fixed polyomino', () => {
  const counts = [1, 2, 3, 4, 5].map(
    (size) => shapesOf({ rows: 9, cols: 9 }, { clue: 4, known: [], size, free: [] }).length,
  );
  expect(counts).toEqual([1, 2, 6, 19, 63]);
});

test('shapes reach left on lower rows, but never wrap round or take a free cell', () => {
  expect(shapesOf({ rows: 2, cols: 3 }, { clue: 2, known: [2], size: 3, free: [] })).toEqual([[2, 4, 5]]);
  expect(shapesOf({ rows: 2, cols: 3 }, { clue: 2, known: [2], size: 3, free: [4] })).toEqual([]);
});
