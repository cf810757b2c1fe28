import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import {
  afterReload,
  clearSiteData,
  colour,
  coloured,
  openTab,
  other,
  puzzle,
  rawRecords,
  resume,
  written,
} from './test-browser';

const restore = async (text) => (await openTab()).restoreBackup(new Blob([text]));

/** Colours the cells at the given time, and gives a backup of the browser. */
async function playAt(time, ...cells) {
  vi.spyOn(Date, 'now').mockReturnValue(time);
  const game = await resume(await openTab());
  for (const cell of cells) game.getState().play(colour(cell));
  await written();
  return (await openTab()).backupText();
}

test('the stored fixture of format 1 opens', async () => {
  const text = readFileSync(new URL('fixtures/backup-1.json', import.meta.url), 'utf8');
  const tab = await openTab();
  expect(await tab.restoreBackup(new Blob([text]))).toEqual({ restored: 2, kept: 0, unreadable: 0 });
  const game = (await resume(tab)).getState();
  expect(game).toMatchObject({ cursor: 6, hintsUsed: 1, bestTime: 61_000, elapsed: 9000, solved: false });
  expect(game.moves).toHaveLength(7);
  expect(game.position.digits[3]).toBe(4);
  expect(Object.keys(game.position.facts)).toHaveLength(13);
  expect((await tab.loadDraft('first-draft')).puzzle.rules.map((rule) => rule.kind)).toEqual([
    'killer',
    'shapes',
    'pigeon',
  ]);
  expect(tab.useSettings.getState()).toMatchObject({ theme: 'dark', showTimer: false });
  expect(await rawRecords('aside')).toEqual([]);
});

test('a backup carries a game and its undo history to another browser', async () => {
  const backup = await playAt(1000, 1, 2);
  clearSiteData();
  expect(await restore(backup)).toMatchObject({ restored: 1 });
  const game = await afterReload();
  expect(coloured(game)).toEqual([1, 2]);
  game.getState().undo();
  expect(coloured(game)).toEqual([1]);
});

test('an older backup leaves newer progress alone, and a newer one carries it on', async () => {
  const older = await playAt(1000, 1);
  const newer = await playAt(2000, 2);
  expect(await restore(older)).toMatchObject({ restored: 0, kept: 1 });
  expect(coloured(await afterReload())).toEqual([1, 2]);
  clearSiteData();
  await restore(older);
  expect(await restore(newer)).toMatchObject({ restored: 1 });
  expect(coloured(await afterReload())).toEqual([1, 2]);
  expect(await rawRecords('aside')).toEqual([]);
});

test.each([
  ['this browser’s', 3000, [2], 1],
  ['the backup’s', 1000, [1], 2],
])(
  'of two separate attempts the later, %s, stays in play and the other is set aside',
  async (_, time, kept, aside) => {
    const backup = await playAt(2000, 1);
    clearSiteData();
    await playAt(time, 2);
    await restore(backup);
    await restore(backup);
    expect(coloured(await afterReload())).toEqual(kept);
    expect(await rawRecords('aside')).toMatchObject([
      { record: { journal: [{ entry: { move: colour(aside) } }] } },
    ]);
  },
);

test('an older backup leaves a newer draft alone', async () => {
  const tab = await openTab();
  vi.spyOn(Date, 'now').mockReturnValue(1000);
  await tab.saveDraft('d', puzzle);
  const backup = await tab.backupText();
  vi.spyOn(Date, 'now').mockReturnValue(2000);
  await tab.saveDraft('d', other);
  await restore(backup);
  expect((await tab.loadDraft('d')).puzzle).toEqual(other);
});

test('an attempt that was set aside changes places with the one in play', async () => {
  const backup = await playAt(1000, 1);
  clearSiteData();
  await playAt(2000, 2);
  await restore(backup);
  for (const inPlay of [[1], [2]]) {
    const { readable } = await (await openTab()).surveyAside();
    expect(readable).toHaveLength(1);
    await readable[0].bringBack();
    expect(coloured(await afterReload())).toEqual(inPlay);
  }
});

test('an attempt that is both set aside and in play leaves the list when it is swapped in', async () => {
  const backup = JSON.parse(await playAt(1000, 1));
  await restore(JSON.stringify({ ...backup, aside: [{ store: 'games', record: backup.games[0] }] }));
  await (await (await openTab()).surveyAside()).readable[0].bringBack();
  expect(await rawRecords('aside')).toEqual([]);
  expect(coloured(await afterReload())).toEqual([1]);
});

test('a draft that a newer backup replaces can be brought back beside it', async () => {
  const tab = await openTab();
  await tab.saveDraft('d', puzzle);
  const backup = JSON.parse(await tab.backupText());
  const drafts = [{ ...backup.drafts[0], puzzle: other, updated: Date.now() + 1000 }];
  await restore(JSON.stringify({ ...backup, drafts }));
  await (await tab.surveyAside()).readable[0].bringBack();
  expect((await tab.listDrafts()).map((draft) => draft.puzzle)).toEqual([other, puzzle]);
  expect(await rawRecords('aside')).toEqual([]);
});

test('a damaged move or game in a backup costs only itself', async () => {
  const backup = JSON.parse(await playAt(1000, 1, 2, 3));
  backup.games[0].journal[1].entry.move = 'lost';
  backup.games.push(null);
  clearSiteData();
  expect(await restore(JSON.stringify(backup))).toMatchObject({ restored: 1, unreadable: 1 });
  expect(coloured(await afterReload())).toEqual([1, 3]);
  expect(await (await openTab()).surveyAside()).toEqual({ readable: [], unreadable: 2 });
});

test('an unreadable record in a backup costs only itself, and goes into the next backup', async () => {
  const backup = JSON.parse(await playAt(1000, 1));
  clearSiteData();
  const drafts = [{ version: 2, id: 'd' }];
  expect(await restore(JSON.stringify({ ...backup, drafts }))).toEqual({
    restored: 1,
    kept: 0,
    unreadable: 1,
  });
  expect(JSON.parse(await (await openTab()).backupText()).aside).toEqual([
    { store: 'drafts', record: drafts[0] },
  ]);
});

test.each([
  ['', /not a Pigeon Cage backup/],
  ['{"format":"pigeon-cage-backup","version":1,"games":[', /incomplete/],
  ['{"format":"pigeon-cage-backup","version":2}', /newer version/],
])('the file %j is refused', async (text, message) => {
  expect(await restore(text)).toEqual({ error: expect.stringMatching(message) });
});
