import { expect, test } from 'vitest';
import { nextUnsolved } from './next-puzzle';

const library = ['p1', 'p2', 's1', 'p3'].map((id) => ({ id, kind: id[0] }));
const after = (id, ...solved) => nextUnsolved(library, id, solved)?.id;

test('the next puzzle is unsolved and of the same kind', () => {
  expect([after('p1'), after('p1', 'p2'), after('p3', 'p1')]).toEqual(['p2', 'p3', 'p2']);
});

test('the last of its kind has none, nor has a puzzle from elsewhere', () => {
  expect([after('s1'), after('daily')]).toEqual([undefined, undefined]);
});
