import { expect, test } from 'vitest';
import { ownGames } from './own-games';

const game = (id, title, summary = {}) => ({ id, puzzle: { title }, summary });
const idsOf = (games, inLibrary) => ownGames(games, () => inLibrary).map(({ id }) => id);

test('a library puzzle has a card of its own only while it is under way', () => {
  const games = [
    game(1, 'A'),
    game(2, 'B', { started: true }),
    game(3, 'C', { started: true, solved: true }),
  ];
  expect(idsOf(games, true)).toEqual([2]);
  expect(idsOf(games, false)).toEqual([1, 2, 3]);
});

test('an untouched game gives way to a later one of its title, but one with moves never does', () => {
  expect(idsOf([game(1, 'A'), game(2, 'A'), game(3, 'A', { started: true })], false)).toEqual([1, 3]);
});
