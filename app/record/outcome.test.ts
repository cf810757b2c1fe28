import { expect, test, vi } from 'vitest';
import { clearSiteData, colour, openTab, puzzle, resume, written } from '../testing/browser';

async function outcomeIn(tab) {
  await written();
  const { records } = await tab.listRecords('games');
  return (await tab.outcomeReader())(records[0]);
}

test('a game’s outcome follows its journal from the moment that it is opened', async () => {
  const tab = await openTab();
  const { setWatched, play, countHint, markSolved } = (await resume(tab)).getState();
  expect((await outcomeIn(tab)).begun).toBeUndefined();
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2027-03-10T23:55'));
  setWatched(true);
  expect((await outcomeIn(tab)).begun).toBe('2027-03-10');
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2027-03-11T00:05'));
  play(colour(0));
  countHint('key', 'bridge');
  expect((await outcomeIn(tab)).finish).toBeUndefined();
  markSolved();
  expect(await outcomeIn(tab)).toMatchObject({
    begun: '2027-03-10',
    finish: { date: '2027-03-11', hints: 1, techniques: ['bridge'] },
  });
});

const empties = puzzle.givens.flatMap((given, cell) => (given ? [] : [cell]));

/** Solves the puzzle at noon, and gives a backup. The board is left with so many digits. */
async function solveOn(tab, date, digits, testPlay = false) {
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse(`${date}T12:00`));
  const { game, close } = await tab.loadGame(await tab.storeGame(puzzle, { testPlay }));
  game.getState().play(empties.slice(0, digits).map((cell) => ({ layer: 'digits', cell, value: 1 })));
  game.getState().markSolved();
  await written();
  close();
  return new Blob([(await tab.makeBackup()).text]);
}

test.each([
  ['2027-03-10', '2027-03-12', 2, 'replaced'],
  ['2027-03-12', '2027-03-10', 2, 'replaced'],
  ['2027-03-12', '2027-03-10', 1, 'outranked'],
])(
  'of a solve here on %s and one in a backup on %s, the first counts',
  async (ours, theirs, digits, fate) => {
    const backup = await solveOn(await openTab(), theirs, digits);
    clearSiteData();
    const tab = await openTab();
    await solveOn(tab, ours, 3 - digits);
    expect((await outcomeIn(tab)).finish.date).toBe(ours);
    expect(await tab.restoreBackup(backup)).toMatchObject({ [fate]: 1 });
    expect((await outcomeIn(tab)).finish.date).toBe('2027-03-10');
    await (await tab.surveyAside()).readable[0].bringBack();
    expect((await outcomeIn(tab)).finish.date).toBe('2027-03-10');
  },
);

test('a test-play has no finish, and does not hide one that is restored', async () => {
  const backup = await solveOn(await openTab(), '2027-03-12', 2);
  clearSiteData();
  const tab = await openTab();
  await solveOn(tab, '2027-03-10', 1, true);
  expect(await outcomeIn(tab)).toEqual({});
  await tab.restoreBackup(backup);
  expect((await outcomeIn(tab)).finish.date).toBe('2027-03-12');
});
