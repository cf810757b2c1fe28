import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { afterMoves, LAYERS, startPosition } from '../../src/puzzle/position';
import {
  afterReload,
  breakConnections,
  clearSiteData,
  fillStorage,
  colour,
  coloured,
  openTab,
  other,
  putRaw,
  puzzle,
  rawRecords,
  resume,
  written,
} from '../testing/browser';
import { VERSION } from './format';

test(
  'a seeded run of 10,000 moves, undos and reloads ends where its replay does',
  { timeout: 90_000 },
  async () => {
    const cell = fc.nat(80);
    const fact = fc.record({ type: fc.constant('member'), cage: fc.nat(2), cell, inside: fc.boolean() });
    const mark = fc.record({ layer: fc.constantFrom(...LAYERS), cell, value: fc.nat(9) });
    const change = fc.oneof(mark, fc.record({ note: fact }), fc.record({ erase: fact }));
    const steps = fc.record({ roll: fc.nat(9999), move: fc.array(change, { minLength: 1, maxLength: 3 }) });
    let game = await resume(await openTab());
    // The model is a plain list, and shares no code with the store.
    let done = [];
    let undone = [];
    for (const { roll, move } of fc.sample(steps, { seed: 7, numRuns: 10_000, unbiased: true })) {
      if (roll < 2000) {
        game.getState().undo();
        undone.push(...done.splice(-1));
      } else if (roll < 3000) {
        game.getState().redo();
        done.push(...undone.splice(-1));
      } else {
        game.getState().play(move);
        done.push(move);
        undone = [];
      }
      if (roll % 100 === 0) await written();
      if (roll % 2000 === 0) game = await afterReload();
    }
    game = await afterReload();
    expect(done.length).toBeGreaterThan(5000);
    expect(game.getState().position).toEqual(afterMoves(startPosition(puzzle), done));
    expect(game.getState().moves).toEqual([...done, ...undone.toReversed()]);
    game.getState().rewind(0);
    expect(game.getState().position).toEqual(startPosition(puzzle));
  },
);

describe('two tabs on one puzzle', () => {
  test('keep both moves when they are made at the same instant', async () => {
    const [a, b] = [await resume(await openTab()), await resume(await openTab())];
    vi.spyOn(Date, 'now').mockReturnValue(5000);
    a.getState().play(colour(1));
    b.getState().play(colour(2));
    await vi.waitFor(() =>
      expect([coloured(a), coloured(b)]).toEqual([
        [1, 2],
        [1, 2],
      ]),
    );
    expect(a.getState().moves).toEqual(b.getState().moves);
    expect((await afterReload()).getState().moves).toEqual(a.getState().moves);
  });

  test('keep a game that one removes while the other plays on', async () => {
    const game = await resume(await openTab());
    game.getState().play(colour(1));
    await written();
    const gallery = await openTab();
    await gallery.deleteGame((await gallery.listRecords('games')).records[0].id);
    expect(await rawRecords('journal')).toEqual([]);
    game.getState().play(colour(2));
    await written();
    expect(coloured(await afterReload())).toEqual([1, 2]);
  });
});

test.each([
  ['at once', async () => {}],
  ['later', () => new Promise((resolve) => setTimeout(resolve, 50))],
])('a removed game stays removed when a tab that shows it leaves %s', async (_, wait) => {
  const game = await resume(await openTab());
  game.getState().setWatched(true);
  game.getState().play(colour(1));
  await written();
  const gallery = await openTab();
  await gallery.deleteGame((await gallery.listRecords('games')).records[0].id);
  await wait();
  game.getState().setWatched(false);
  expect(await rawRecords('games')).toEqual([]);
});

test('a pause and the hints that were counted survive a reload', async () => {
  const { countHint, setPaused } = (await resume(await openTab())).getState();
  countHint('step');
  setPaused(true);
  const game = await afterReload();
  game.getState().setWatched(true);
  game.getState().countHint('step');
  expect(game.getState()).toMatchObject({ paused: true, runningSince: undefined, hintsUsed: 1 });
});

test('a move and its summary are stored together, so no kill can come between them', async () => {
  const game = await resume(await openTab());
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  game.getState().play([{ layer: 'digits', cell: puzzle.givens.indexOf(0), value: 1 }]);
  expect(await rawRecords('games')).toMatchObject([{ summary: { started: true, filled: 1 } }]);
  expect(put.mock.contexts.map(({ name }) => name)).toEqual(['games', 'journal']);
  expect(new Set(put.mock.contexts.map(({ transaction }) => transaction)).size).toBe(1);
});

test('fields that the schemas do not name survive play and a backup', async () => {
  const marked = { ...puzzle, answer: puzzle.givens, unread: ['lines'], doubts: ['Faint'], later: 1 };
  const move = [{ note: { type: 'among', cell: 3, cage: 0, open: true, later: 2 } }];
  (await resume(await openTab(), marked)).getState().play(move);
  await written();
  const { text } = await (await openTab()).makeBackup();
  clearSiteData();
  await (await openTab()).restoreBackup(new Blob([text]));
  const game = (await resume(await openTab(), marked)).getState();
  expect(game.moves).toEqual([move]);
  expect((await rawRecords('games')).map((record) => record.puzzle)).toEqual([marked]);
});

describe('when the connection fails', () => {
  async function played() {
    const tab = await openTab();
    const game = await resume(tab);
    game.getState().play(colour(1));
    await tab.saveDraft('d', other);
    const [{ id }] = await rawRecords('games');
    return { tab, game, id };
  }

  test('a new one is made, and nobody notices', async () => {
    const used = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const { tab, game } = await played();
    const drop = () => used.mock.contexts.at(-1).close();
    await tab.loadDraft('d');
    drop();
    expect(await tab.makeBackup()).toMatchObject({ size: 2, whole: true });
    drop();
    game.getState().play(colour(2));
    await vi.waitFor(async () => expect(await rawRecords('journal')).toHaveLength(2));
    expect(tab.standingAlerts()).toEqual([]);
  });

  test('for good, no read passes for an empty one', async () => {
    const { id } = await played();
    const tab = await openTab();
    breakConnections();
    await expect(tab.loadGame(id)).rejects.toThrow(tab.StorageError);
    await expect(tab.loadDraft('d')).rejects.toThrow(tab.StorageError);
    expect(await tab.listRecords('games')).toEqual({ records: [], whole: false });
    expect(await tab.makeBackup()).toMatchObject({ size: 0, whole: false });
  });

  test('in mid-game, a backup still holds all of that game', async () => {
    const { tab, game } = await played();
    breakConnections();
    game.getState().play(colour(2));
    const { text } = await tab.makeBackup();
    expect(JSON.parse(text).games[0].journal.map(({ entry }) => entry.move)).toEqual([colour(1), colour(2)]);
  });

  test('a puzzle that is played meanwhile does not overwrite its saved game', async () => {
    const { id } = await played();
    const tab = await openTab();
    const mend = breakConnections();
    const game = await resume(tab);
    game.getState().play(colour(2));
    await vi.waitFor(() => expect(tab.standingAlerts()).toHaveLength(1));
    mend();
    game.getState().play(colour(3));
    await vi.waitFor(() => expect(tab.standingAlerts()).toEqual([]));
    expect(await rawRecords('games')).toHaveLength(2);
    const saved = await tab.loadGame(id);
    saved.close();
    expect(coloured(saved.game)).toEqual([1]);
  });

  test('a setting that is changed meanwhile does not overwrite the others', async () => {
    (await openTab()).changeSettings({ theme: 'dark' });
    await written();
    const mend = breakConnections();
    const tab = await openTab();
    mend();
    tab.changeSettings({ showTimer: false });
    await vi.waitFor(async () =>
      expect(await rawRecords('settings')).toMatchObject([{ chosen: { theme: 'dark', showTimer: false } }]),
    );
  });
});

test('moves keep their order when the device’s clock is put back', async () => {
  const game = await resume(await openTab());
  game.getState().play(colour(1, 1));
  vi.spyOn(Date, 'now').mockReturnValue(1000);
  game.getState().play(colour(1, 2));
  expect((await afterReload()).getState().position.colours[1]).toBe(2);
});

test('moves made while storage is full are saved once it has room', async () => {
  const tab = await openTab();
  const game = await resume(tab);
  const makeRoom = fillStorage();
  game.getState().play(colour(1));
  await vi.waitFor(() => expect(tab.standingAlerts()).toEqual([expect.stringContaining('not being saved')]));
  makeRoom();
  game.getState().play(colour(2));
  await vi.waitFor(() => expect(tab.standingAlerts()).toEqual([]));
  expect(coloured(await afterReload())).toEqual([1, 2]);
});

test('a draft that storage had no room for is saved before the warning goes', async () => {
  const tab = await openTab();
  const game = await resume(tab);
  const makeRoom = fillStorage();
  await tab.saveDraft('d', other);
  makeRoom();
  game.getState().play(colour(1));
  await vi.waitFor(() => expect(tab.standingAlerts()).toEqual([]));
  expect(await rawRecords('drafts')).toMatchObject([{ id: 'd', puzzle: other }]);
});

test('with storage blocked, games and drafts last as long as the tab and go into a backup', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const tab = await openTab();
  (await resume(tab)).getState().play(colour(1));
  await tab.saveDraft('d', other);
  expect(coloured(await resume(tab))).toEqual([1]);
  expect(tab.standingAlerts()).toHaveLength(1);
  const { text: backup, ...about } = await tab.makeBackup();
  expect(about).toEqual({ size: 2, whole: false });
  clearSiteData();
  const elsewhere = await openTab();
  expect(await elsewhere.restoreBackup(new Blob([backup]))).toMatchObject({ restored: 2 });
  expect(coloured(await afterReload())).toEqual([1]);
});

describe.each([
  ['damaged', { puzzle: { title: 3 } }],
  ['newer', { version: VERSION + 1 }],
])('a %s record', (_, change) => {
  test('of a game is set aside, and the rest still open', async () => {
    const tab = await openTab();
    const [id] = [await tab.storeGame(puzzle), await tab.storeGame(other)];
    const bad = { ...(await tab.readRecord('games', id)), ...change };
    await putRaw('games', bad);
    expect((await tab.listRecords('games')).records.map((game) => game.puzzle)).toEqual([other]);
    expect(await rawRecords('aside')).toEqual([{ store: 'games', record: bad }]);
    expect(tab.standingAlerts()).toEqual([expect.stringContaining('set aside')]);
  });

  test('of a draft is not overwritten by a save', async () => {
    const tab = await openTab();
    await tab.saveDraft('d', puzzle);
    const bad = { ...(await tab.loadDraft('d')), ...change };
    await putRaw('drafts', bad);
    await tab.saveDraft('d', other);
    expect((await tab.loadDraft('d')).puzzle).toEqual(other);
    expect(await rawRecords('aside')).toEqual([{ store: 'drafts', record: bad }]);
  });
});

test.each([
  ['a cell off the board', colour(81)],
  ['a cage that the puzzle lacks', [{ note: { type: 'sum', cage: 99, sum: 12 } }]],
  ['an unknown kind of note', [{ note: { type: 'doodle' } }]],
])('a move with %s is set aside, and the other moves are kept', async (_, move) => {
  const game = await resume(await openTab());
  for (const cell of [1, 2, 3]) game.getState().play(colour(cell));
  const [, line] = await rawRecords('journal');
  const bad = { ...line, entry: { ...line.entry, move } };
  await putRaw('journal', bad);
  expect(coloured(await afterReload())).toEqual([1, 3]);
  expect(await rawRecords('aside')).toEqual([{ store: 'journal', record: bad }]);
});

test('a draft may break the rules', async () => {
  const draft = {
    ...other,
    rules: [
      { kind: 'pigeon', cages: [{ clue: 0, known: [0, 80], label: { cages: 0, total: 0 } }], free: [0] },
    ],
  };
  await (await openTab()).saveDraft('d', draft);
  expect((await (await openTab()).loadDraft('d')).puzzle).toEqual(draft);
});

test('the browser is asked once not to evict storage, when there is work to keep', async () => {
  const persist = vi.fn();
  vi.stubGlobal('navigator', { storage: { persist } });
  const tab = await openTab();
  await tab.saveDraft('d', other);
  expect(persist).not.toHaveBeenCalled();
  for (let n = 0; n < 60; n++) await tab.saveDraft('d', other);
  expect(persist).toHaveBeenCalledOnce();
});
