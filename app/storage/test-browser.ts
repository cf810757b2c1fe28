// A browser for the unit tests: its storage is fake-indexeddb, and each tab has its own copy of the modules.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB, type IDBPDatabase } from 'idb';
import { afterEach, beforeEach, vi } from 'vitest';
import type { Move } from '../../src/puzzle/position';
// oxlint-disable-next-line layers/folder-order -- Only tests import this file.
import { casePuzzle } from '../../src/testing/case-puzzle';
import type { GameStore } from '../game/game';
import type { SavedGame } from '../game/saved-game';

export const puzzle = casePuzzle('hidden-01.rules.md');
export const other = casePuzzle('pigeon-01.rules.md');

export const colour = (cell: number, value = 1): Move => [{ layer: 'colours', cell, value }];

export const coloured = (game: GameStore): number[] =>
  game.getState().position.colours.flatMap((value, cell) => (value ? [cell] : []));

let database: Promise<IDBPDatabase> | undefined;

const raw = () => (database ??= openDB('pigeon-cage'));

/** Waits for the writes that the app has begun: a journal line, then the summary that follows it. */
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

export function clearSiteData(): void {
  database = undefined;
  vi.stubGlobal('indexedDB', new IDBFactory());
}

export async function openTab() {
  vi.resetModules();
  const { keepSettings } = await import('./stored-settings');
  await keepSettings();
  return {
    ...(await import('../game/saved-game')),
    ...(await import('../settings/settings')),
    ...(await import('../ui/alerts')),
    ...(await import('./backup')),
    ...(await import('./bring-back')),
    ...(await import('./drafts')),
    ...(await import('./records')),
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
  vi.restoreAllMocks();
  await closeGames();
});
