import { expect, test } from 'vitest';
import { colour, openTab, puzzle, written } from '../testing/browser';

test('a test-play has no finish, and a stored game’s come from its journal as it grows', async () => {
  const tab = await openTab();
  const id = await tab.storeGame(puzzle, { testPlay: true });
  const { game, close } = await tab.loadGame(id);
  async function finishes(testPlay) {
    await written();
    return tab.readFinishes({ ...(await tab.readRecord('games', id)), testPlay });
  }
  const { play, countHint, markSolved } = game.getState();
  play(colour(0));
  countHint('key', 'bridge');
  expect(await finishes(false)).toEqual([]);
  markSolved();
  expect(await finishes(true)).toEqual([]);
  expect(await finishes(false)).toMatchObject([{ hints: 1, techniques: ['bridge'] }]);
  close();
});
