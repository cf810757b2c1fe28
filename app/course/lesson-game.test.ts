import { expect, onTestFinished, test } from 'vitest';
import { colour, coloured, openTab, puzzle, rawRecords } from '../testing/browser';

async function openLesson() {
  const tab = await openTab();
  await tab.loadProgress();
  const { game, follow } = tab.resumeLesson('start/puzzle', puzzle);
  onTestFinished(follow());
  return game;
}

test('two tabs go on from the moves of version 2, and keep both moves made at the same instant', async () => {
  const entries = [1, 2].map((cell) => ({ type: 'play', move: colour(cell), elapsed: 0 }));
  await (
    await openTab()
  ).writeRecord('course', { version: 2, id: 'start/puzzle', updated: 1, done: false, entries });
  const games = [await openLesson(), await openLesson()];
  for (const [n, game] of games.entries()) game.getState().play(colour(3 + n));
  for (const game of games) await expect.poll(() => coloured(game)).toEqual([1, 2, 3, 4]);
  await expect.poll(async () => (await rawRecords('course'))[0].entries).toHaveLength(4);
  expect((await openLesson()).getState().moves).toEqual(games[0].getState().moves);
});
