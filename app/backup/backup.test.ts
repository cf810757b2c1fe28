import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import {
  afterReload,
  clearSiteData,
  colour,
  coloured,
  fillStorage,
  openTab,
  other,
  puzzle,
  rawRecords,
  resume,
  written,
} from '../testing/browser';
import { reportOf } from './backup';

const backupText = async (tab) => (await tab.makeBackup()).text;

const NOTHING = {
  restored: 0,
  kept: 0,
  replaced: 0,
  outranked: 0,
  damaged: 0,
  failed: 0,
  settings: false,
  course: false,
};

const restore = async (text) => (await openTab()).restoreBackup(new Blob([text]));

/** Colours the cells at the given time, and gives a backup of the browser. */
async function playAt(time, ...cells) {
  vi.spyOn(Date, 'now').mockReturnValue(time);
  const game = await resume(await openTab());
  for (const cell of cells) game.getState().play(colour(cell));
  await written();
  return backupText(await openTab());
}

test('the stored fixture of format 1 opens', async () => {
  const text = readFileSync(new URL('../storage/fixtures/backup-1.json', import.meta.url), 'utf8');
  const tab = await openTab();
  expect(await tab.restoreBackup(new Blob([text]))).toEqual({ ...NOTHING, restored: 2, settings: true });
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

test('the stored fixture of format 2 opens', async () => {
  const text = readFileSync(new URL('../storage/fixtures/backup-2.json', import.meta.url), 'utf8');
  const tab = await openTab();
  expect(await tab.restoreBackup(new Blob([text]))).toEqual({ ...NOTHING, restored: 5, settings: true });
  const load = async (title) => {
    const { records } = await tab.listRecords('games');
    const saved = await tab.loadGame(records.find((game) => game.puzzle.title === title).id);
    saved.close();
    return saved.game.getState();
  };
  expect(await load('shapes-01')).toMatchObject({ solved: false, revealed: true, paused: true, cursor: 0 });
  expect(await load('hidden-01')).toMatchObject({ paused: false, hintsUsed: 2, hintKeys: ['a step'] });
  expect(Object.values((await load('hidden-01')).position.facts)).toEqual([
    { type: 'among', cell: 40, cage: 0, open: true },
  ]);
  expect((await load('Another reading')).puzzle).toMatchObject({
    unread: ['lines'],
    doubts: ['Faint'],
    answer: expect.any(Array),
  });
  expect(await rawRecords('aside')).toEqual([]);
});

test('the stored fixture of format 3 opens', async () => {
  const text = readFileSync(new URL('../storage/fixtures/backup-3.json', import.meta.url), 'utf8');
  const tab = await openTab();
  const restored = await tab.restoreBackup(new Blob([text]));
  expect(restored).toEqual({ ...NOTHING, restored: 7, settings: true, course: true });
  const { records } = await tab.listRecords('games');
  const named = (title) => records.find((game) => game.puzzle.title === title);
  const idAndPuzzle = ({ id, puzzle }) => ({ id, puzzle });
  expect(records.map(idAndPuzzle)).toEqual(JSON.parse(text).games.map(idAndPuzzle));
  expect(named('Daily, 1 December 2026')).toMatchObject({ daily: '2026-12-01', summary: { solved: true } });
  const { game, close } = await tab.loadGame(named('pigeon-01').id);
  close();
  expect(Object.values(game.getState().jottings)).toEqual([{ type: 'scratchpad', text: 'A is 16' }]);
  expect(game.getState().position.digits.slice(0, 2)).toEqual([2, 4]);
  expect(await rawRecords('aside')).toEqual([]);
});

test('the latest moves of a tab that could not read its earlier ones carry on from them', async () => {
  const backup = JSON.parse(await playAt(1000, 1, 2, 3, 4));
  const [game] = backup.games;
  const part = (...range) =>
    JSON.stringify({ ...backup, games: [{ ...game, journal: game.journal.slice(...range) }] });
  clearSiteData();
  await restore(part(0, 1));
  expect(await restore(part(1))).toEqual({ ...NOTHING, restored: 1 });
  expect(coloured(await afterReload())).toEqual([1, 2, 3, 4]);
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

test('a game keeps the key that it was saved under, though its puzzle would have another today', async () => {
  const text = await playAt(1000, 1);
  const backup = text.replaceAll(JSON.parse(text).games[0].id, 'oldkey');
  clearSiteData();
  expect(await restore(backup)).toEqual({ ...NOTHING, restored: 1 });
  expect(await restore(backup)).toEqual({ ...NOTHING, kept: 1 });
  const { game, close } = await (await openTab()).loadGame('oldkey');
  game.getState().play(colour(2));
  close();
  expect(coloured(game)).toEqual([1, 2]);
  expect(await rawRecords('games')).toMatchObject([{ id: 'oldkey' }]);
  expect(await rawRecords('aside')).toEqual([]);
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
  'of two separate attempts with as much work, the later, %s, stays in play and the other is set aside',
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

const empties = puzzle.givens.flatMap((given, cell) => (given ? [] : [cell]));
const digits = (count) => empties.slice(0, count).map((cell) => ({ layer: 'digits', cell, value: 1 }));

describe.each([
  ['undone', ({ play, undo }) => [play(colour(9)), undo()]],
  ['restarted', ({ play, restart }) => [play(digits(5)), restart()]],
  ['barely begun', ({ play }) => play(digits(1))],
  ['filled by Solve', ({ reveal, markSolved }) => [reveal(digits(99)), markSolved()]],
])('a later board that was %s', (_, spoil) => {
  async function attempt(time, act) {
    clearSiteData();
    vi.spyOn(Date, 'now').mockReturnValue(time);
    act((await resume(await openTab())).getState());
    await written();
    return backupText(await openTab());
  }
  const real = ({ play }) => play(digits(3));

  test('gives way to a real attempt in a backup', async () => {
    const backup = await attempt(1000, real);
    await attempt(2000, spoil);
    expect(await restore(backup)).toEqual({ ...NOTHING, replaced: 1 });
    expect((await afterReload()).getState().moves).toEqual([digits(3)]);
  });

  test('does not displace a real attempt here', async () => {
    const backup = await attempt(2000, spoil);
    await attempt(1000, real);
    const result = await restore(backup);
    expect(result).toEqual({ ...NOTHING, outranked: 1 });
    expect(reportOf(result).text).not.toContain('up to date');
    expect((await afterReload()).getState().moves).toEqual([digits(3)]);
  });
});

test('a backup brings back a board that has since been emptied, in a tab that shows it too', async () => {
  const backup = await playAt(1000, 1, 2);
  const game = await afterReload();
  game.getState().restart();
  await written();
  expect(await restore(backup)).toEqual({ ...NOTHING, replaced: 1 });
  await vi.waitFor(() => expect(coloured(game)).toEqual([1, 2]));
  game.getState().play(colour(3));
  expect(coloured(await afterReload())).toEqual([1, 2, 3]);
});

test('time spent looking at an untouched board is not added to a restored attempt', async () => {
  const backup = await playAt(1000, 1);
  clearSiteData();
  const { setWatched } = (await resume(await openTab())).getState();
  setWatched(true);
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
  setWatched(false);
  await written();
  expect(await restore(backup)).toEqual({ ...NOTHING, restored: 1 });
  expect((await afterReload()).getState().elapsed).toBe(0);
});

test('with storage full, a restore says that it failed and leaves the game as it was', async () => {
  const backup = await playAt(2000, 1, 2);
  clearSiteData();
  await playAt(1000, 3);
  const makeRoom = fillStorage();
  const result = await restore(backup);
  makeRoom();
  expect(result).toEqual({ ...NOTHING, failed: 1 });
  expect(reportOf(result).tone).toBe('danger');
  expect(coloured(await afterReload())).toEqual([3]);
});

test.each([1, 2])('settings are restored beside a later choice that version %i stored', async (version) => {
  const before = await openTab();
  before.changeSettings({ theme: 'dark', showTimer: false });
  await written();
  const backup = await backupText(before);
  clearSiteData();
  const tab = await openTab();
  const chosen = { ...(version === 1 && tab.DEFAULT_SETTINGS), offerTutorial: false, theme: 'light' };
  await tab.writeRecord('settings', { version, id: 'settings', updated: Date.now() + 1000, chosen });
  await tab.restoreBackup(new Blob([backup]));
  expect(tab.useSettings.getState()).toMatchObject({
    theme: 'light',
    showTimer: false,
    offerTutorial: false,
  });
});

test('turning down the tutorial stores no other setting', async () => {
  (await openTab()).changeSettings({ offerTutorial: false });
  expect((await rawRecords('settings'))[0].chosen).toEqual({ offerTutorial: false });
});

test('what is set aside is read once, however many moves are damaged', async () => {
  const backup = JSON.parse(await playAt(1000, 1));
  backup.games[0].journal.push(...Array.from({ length: 500 }, (_, stamp) => ({ stamp })));
  const getAll = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  expect(await restore(JSON.stringify(backup))).toEqual({ ...NOTHING, kept: 1, damaged: 500 });
  expect(getAll.mock.contexts.filter(({ name }) => name === 'aside')).toHaveLength(1);
  expect(await rawRecords('aside')).toHaveLength(500);
});

test('an older backup leaves a newer draft alone', async () => {
  const tab = await openTab();
  vi.spyOn(Date, 'now').mockReturnValue(1000);
  await tab.saveDraft('d', puzzle);
  const backup = await backupText(tab);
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
  const backup = JSON.parse(await backupText(tab));
  const drafts = [{ ...backup.drafts[0], puzzle: other, updated: Date.now() + 1000 }];
  await restore(JSON.stringify({ ...backup, drafts }));
  await (await tab.surveyAside()).readable[0].bringBack();
  expect((await tab.listRecords('drafts')).records.map((draft) => draft.puzzle)).toEqual([other, puzzle]);
  expect(await rawRecords('aside')).toEqual([]);
});

test('a damaged move or game in a backup costs only itself', async () => {
  const backup = JSON.parse(await playAt(1000, 1, 2, 3));
  backup.games[0].journal[1].entry.move = 'lost';
  backup.games.push(null);
  clearSiteData();
  expect(await restore(JSON.stringify(backup))).toMatchObject({ restored: 1, damaged: 2 });
  expect(coloured(await afterReload())).toEqual([1, 3]);
  expect(await (await openTab()).surveyAside()).toEqual({ readable: [], unreadable: 2 });
});

test('an unreadable record in a backup costs only itself, and goes into the next backup', async () => {
  const backup = JSON.parse(await playAt(1000, 1));
  clearSiteData();
  const drafts = [{ version: 99, id: 'd' }];
  expect(await restore(JSON.stringify({ ...backup, drafts }))).toEqual({
    ...NOTHING,
    restored: 1,
    damaged: 1,
  });
  expect(JSON.parse(await backupText(await openTab())).aside).toEqual([
    { store: 'drafts', record: drafts[0] },
  ]);
});

test.each([
  ['', /not a Pigeon Cage backup/],
  ['{"format":"pigeon-cage-backup","version":1,"games":[', /incomplete/],
  ['{"format":"pigeon-cage-backup","version":99}', /newer version/],
])('the file %j is refused', async (text, message) => {
  expect(await restore(text)).toEqual({ error: expect.stringMatching(message) });
});

test('a backup carries the course, and a step that either side has done stays done', async () => {
  const first = await openTab();
  first.saveProgress('start/sum', { done: true });
  first.saveProgress('start/label', { done: false, entries: ['theirs'] });
  first.saveProgress('start/address', { done: false });
  const text = await backupText(first);
  await written();

  clearSiteData();
  const second = await openTab();
  second.saveProgress('start/address', { done: true });
  expect(await second.restoreBackup(new Blob([text]))).toEqual({ ...NOTHING, course: true });
  expect(await (await openTab()).loadProgress()).toMatchObject({
    'start/sum': { done: true },
    'start/address': { done: true },
    'start/label': { done: false, entries: ['theirs'] },
  });
  expect(await restore(text)).toEqual(NOTHING);
});
