import { afterEach, expect, test, vi } from 'vitest';
import { breakIn } from '../engine';
import { readPuzzle } from '../formats/read';
import { finish } from '../util/job';
import { fail, print } from './output';
import { program } from './program';

vi.mock('./output');
afterEach(() => vi.clearAllMocks());

const generate = (flags) =>
  program('').parse(`generate --level easy --seed 1 ${flags}`.split(' '), { from: 'user' });

test('generate takes a size, a cage size, a symmetry and extra rules', () => {
  generate('--kind shapes --size 6 --cage-size 2 --symmetry half-turn --rules renban ratio');
  const { givens, rules } = readPuzzle(print.mock.calls[0][0]).puzzle;
  expect(givens).toHaveLength(36);
  expect(givens.map(Boolean)).toEqual(givens.map(Boolean).reverse());
  expect(rules[0]).toMatchObject({ kind: 'shapes', size: 2 });
  expect(new Set(rules.slice(1).map(({ kind }) => kind))).toEqual(new Set(['renban', 'ratio']));
});

test('generate opens a puzzle with the break-in that is asked for', { timeout: 60_000 }, () => {
  generate('--kind pigeon --break-in labelled-pair');
  const { puzzle } = readPuzzle(print.mock.calls[0][0]);
  expect(finish(breakIn(puzzle)).step.technique).toBe('labelled-pair');
});

test('generate says which loops it can make', () => {
  generate('--kind pigeon --size 6 --loop 9');
  expect(fail).toHaveBeenCalledWith('At easy on a 6×6 grid, a loop can have 3, 4 or 5 cages.');
  expect(print).not.toHaveBeenCalled();
});
