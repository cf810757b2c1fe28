// A browser for the unit tests: its storage is fake-indexeddb, and each tab has its own copy of the modules.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB, type IDBPDatabase } from 'idb';
import { afterEach, beforeEach, vi } from 'vitest';
import { basis, count } from '../../src/engine/playing';
import type { Move } from '../../src/puzzle/position';
import { casePuzzle } from '../../src/testing/case-puzzle';
import { finish } from '../../src/util/job';
import type { GameStore } from '../game/game';
import type { SavedGame } from '../game/load-game';

// There is no worker here, and storage asks only for a count.
vi.mock('../engine/client', () => ({
  ask: async (question: 'count' | 'basis', args: Parameters<typeof count>) =>
    finish<string>({ basis, count }[question](...args)),
}));

export const puzzle = casePuzzle('hidden-01.rules.md');
export const other = casePuzzle('pigeon-01.rules.md');

export const colour = (cell: number, value = 1): Move => [{ layer: 'colours', cell, value }];

export const coloured = (game: GameStore): number[] =>
  game.getState().position.colours.flatMap((value, cell) => (value ? [cell] : []));

let database: Promise<IDBPDatabase> | undefined;

const raw = () => (database ??= openDB('pigeon-cage'));

/** Waits for the writes that the app has begun, and for those that follow from them. */
export async function written(): Promise<void> {
  for (const store of ['journal', 'games']) {
    await new Promise(setImmediate);
    await (await raw()).count(store, '');
  }
}

export async function rawRecords(store: string): Promise<unknown[]> {
  await written();
  return (await raw()).getAll(store);
}

export const putRaw = async (store: string, record: unknown) => (await raw()).put(store, record);

/** A browser that is out of room accepts each write, then aborts its transaction. Returns how to make room. */
export function fillStorage(): () => void {
  const spies = (['put', 'add'] as const).map((method) => {
    const real = Reflect.get(IDBObjectStore.prototype, method);
    return vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (
      this: IDBObjectStore,
      record,
    ) {
      const request = real.call(this, record);
      this.transaction.abort();
      return request;
    });
  });
  return () => spies.forEach((spy) => spy.mockRestore());
}

/** No connection works, old or new. Returns how to mend them. */
export function breakConnections(): () => void {
  const spy = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
  });
  return () => spy.mockRestore();
}

export function clearSiteData(): void {
  database = undefined;
  vi.stubGlobal('indexedDB', new IDBFactory());
}

export async function openTab() {
  vi.resetModules();
  const { keepSettings } = await import('../storage/stored-settings');
  await keepSettings();
  return {
    ...(await import('../game/load-game')),
    ...(await import('../game/saved-game')),
    ...(await import('../settings/settings')),
    ...(await import('../ui/alerts')),
    ...(await import('../backup/backup')),
    ...(await import('../backup/bring-back')),
    ...(await import('../course/lesson-game')),
    ...(await import('../course/offer')),
    ...(await import('../record/outcome')),
    ...(await import('../storage/course')),
    ...(await import('../storage/records')),
    ...(await import('../storage/records')),
    ...(await import('../storage/database')),
  };
}

const opened: SavedGame[] = [];

export async function resume(tab: Awaited<ReturnType<typeof openTab>>, chosen = puzzle): Promise<GameStore> {
  const saved = (await tab.loadGame(await tab.storeGame(chosen)))!;
  opened.push(saved);
  return saved.game;
}

async function closeGames() {
  await written();
  for (const saved of opened.splice(0)) saved.close();
}

export async function afterReload(): Promise<GameStore> {
  await closeGames();
  return resume(await openTab());
}

beforeEach(clearSiteData);

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await closeGames();
});
