import { describe, expect, test } from 'vitest';
import {
  afterReload,
  clearSiteData,
  colour,
  coloured,
  openTab,
  puzzle as plain,
  rawRecords,
  resume,
  written,
} from '../testing/browser';

const dot = { motif: 'dot', rules: [{ kind: 'anti-knight' }] };
const cage = { kind: 'killer', cells: [0, 1] };
const puzzle = { ...plain, meanings: [dot] };

const storedPuzzle = async () => (await rawRecords('games'))[0].puzzle;

/** Plays in a browser of its own, and gives a backup of it. */
async function attempt(choice, ...cells) {
  clearSiteData();
  const tab = await openTab();
  const { game, close } = await tab.loadGame(await tab.storeGame(puzzle));
  if (choice) game.getState().choose({ ...puzzle, ...choice });
  for (const cell of cells) game.getState().play(colour(cell));
  await written();
  close();
  return (await tab.makeBackup()).text;
}

const restore = async (text) => (await openTab()).restoreBackup(new Blob([text]));

const swap = async () => (await (await openTab()).surveyAside()).readable[0].bringBack();

describe.each([
  ['a reading switched off', { meanings: [{ ...dot, off: true }] }],
  ['a kind switched off', { off: ['pigeon'] }],
  ['a confirmation', { confirmed: true }],
  [
    'a meaning that adds a cage',
    { rules: [...puzzle.rules, cage], meanings: [{ motif: 'dot', rules: [cage], byPlayer: true }] },
  ],
])('%s', (_, choice) => {
  const chosen = { ...puzzle, ...choice };

  test.each([[[]], [[1]]])('is restored, with moves %j, where the puzzle has been opened', async (cells) => {
    const backup = await attempt(choice, ...cells);
    await attempt();
    expect(await restore(backup)).toMatchObject({ restored: 1 });
    expect(await storedPuzzle()).toEqual(chosen);
  });

  test.each([
    ['comes', choice, undefined, [chosen, puzzle]],
    ['goes', undefined, choice, [puzzle, chosen]],
  ])('%s with its attempt, by a restore and by Swap in', async (_, theirs, ours, [first, second]) => {
    const backup = await attempt(theirs, 1, 2);
    await attempt(ours, 3);
    await restore(backup);
    expect(await storedPuzzle()).toEqual(first);
    await swap();
    expect(await storedPuzzle()).toEqual(second);
    await swap();
    expect(await storedPuzzle()).toEqual(first);
  });

  test('stays aside with an attempt that is outranked', async () => {
    const backup = await attempt(choice, 1);
    await attempt(undefined, 2, 3);
    expect(await restore(backup)).toMatchObject({ outranked: 1 });
    expect(await storedPuzzle()).toEqual(puzzle);
  });

  test('survives a move made in another tab at the same instant', async () => {
    const games = [await resume(await openTab(), puzzle), await resume(await openTab(), puzzle)];
    games[0].getState().choose(chosen);
    games[1].getState().play(colour(1));
    for (const game of games)
      await expect.poll(() => [game.getState().puzzle, coloured(game)]).toEqual([chosen, [1]]);
    await expect.poll(storedPuzzle).toEqual(chosen);
  });
});

test('a choice that has been taken back is not brought back by an older backup, and a newer one carries that', async () => {
  const older = await attempt({ off: ['pigeon'] }, 1);
  (await afterReload()).getState().choose(puzzle);
  await written();
  const { text: newer } = await (await openTab()).makeBackup();
  expect(await restore(older)).toMatchObject({ kept: 1 });
  expect(await storedPuzzle()).toEqual(puzzle);
  clearSiteData();
  for (const backup of [older, newer]) await restore(backup);
  expect(await storedPuzzle()).toEqual(puzzle);
});

test('a choice with no line, as version 2 stored it, is restored', async () => {
  const backup = JSON.parse(await attempt(undefined, 1));
  backup.games[0].puzzle.off = ['pigeon'];
  await restore(JSON.stringify(backup));
  expect((await storedPuzzle()).off).toEqual(['pigeon']);
});

test('a choice changes nothing that the setter made', async () => {
  clearSiteData();
  const game = await resume(await openTab(), puzzle);
  const before = game.getState().puzzle;
  game.getState().choose({ ...puzzle, title: 'Another', rules: [], givens: [], off: ['pigeon'] });
  expect(game.getState().puzzle).toEqual({ ...puzzle, off: ['pigeon'] });
  expect(game.getState().puzzle.rules).toBe(before.rules);
});
