import { expect, test } from 'vitest';
import { ownGames } from './use-saved';

const game = (id, title, summary = {}) => ({ id: String(id), puzzle: { title }, summary });
const testPlay = (...args) => ({ ...game(...args), testPlay: true });
const idsOf = (games, inLibrary) => ownGames(games, () => inLibrary).map(({ id }) => Number(id));

test('a library puzzle has a card of its own only while it is under way', () => {
  const games = [
    game(1, 'A'),
    game(2, 'B', { started: true }),
    game(3, 'C', { started: true, solved: true }),
  ];
  expect(idsOf(games, true)).toEqual([2]);
  expect(idsOf(games, false)).toEqual([1, 2, 3]);
});

test('an untouched test-play gives way to a later one of its title, but one with moves never does', () => {
  expect(idsOf([testPlay(1, 'A'), testPlay(2, 'A'), testPlay(3, 'A', { started: true })], false)).toEqual([
    1, 3,
  ]);
});

test('a puzzle that was opened never gives way to another of its title, or of none', () => {
  expect(idsOf([testPlay(1, ''), game(2, ''), game(3, ''), game(4, 'A'), game(5, 'A')], false)).toEqual([
    1, 2, 3, 4, 5,
  ]);
});
