import { expect, test } from 'vitest';
import { untitled } from '../formats/common/opened';
import { finish } from '../util/job';
import { whyUnsolvable } from './why-unsolvable';

const littleKiller = (value) => ({ kind: 'little-killer', cells: [2, 10, 18], value });
const why = (fields) => finish(whyUnsolvable({ ...untitled(), ...fields }));

test('names the clue that cannot be kept, and not the others', () => {
  const rules = [{ kind: 'thermometer', cells: [40, 41] }, littleKiller(5)];
  expect(why({ rules })).toEqual(['The little killer at r1c3 cannot be kept.']);
});

test('names the clues that clash', () => {
  const givens = untitled().givens.with(10, 9).with(80, 1);
  expect(why({ givens, rules: [littleKiller(6)] })).toEqual([
    'The 9 in r2c2 and the little killer at r1c3 cannot be kept together.',
  ]);
});

test('names nothing under fog, or where there is a solution', () => {
  expect(why({ rules: [littleKiller(5)], fog: { lit: [] } })).toEqual([]);
  expect(why({ rules: [littleKiller(6)] })).toEqual([]);
});
