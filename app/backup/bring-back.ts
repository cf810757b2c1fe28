import * as v from 'valibot';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { dropAside, notYetAside, readAside, type Aside } from '../storage/aside';
import { randomId, SCHEMAS } from '../storage/format';
import { readAttempt } from '../storage/journal';
import { exchange } from '../storage/writes';
import { restoreGame } from './restore-game';

/** A game or draft that was set aside, and that this release can read. */
export interface Recoverable {
  kind: 'game' | 'draft';
  puzzle: Puzzle;
  updated: number;
  /** A game changes places with the attempt in play. A draft comes back as a draft of its own. May throw a `StorageError`. */
  bringBack: () => Promise<void>;
}

function recoverable(item: Aside): Recoverable | undefined {
  const { store, record } = item;
  const game = store === 'games' && readAttempt(record);
  if (game) {
    const { attempt, damaged } = game;
    const bringBack = async () => {
      const notYet = await notYetAside();
      await exchange({ aside: notYet(damaged.map((line) => ({ store: 'journal', record: line }))), add: [] });
      await restoreGame(attempt, notYet, { prefer: true });
      await dropAside(item);
    };
    return { kind: 'game', puzzle: attempt.puzzle, updated: attempt.updated, bringBack };
  }
  if (store !== 'drafts' || !v.is(SCHEMAS.drafts, record)) return undefined;
  const bringBack = async () => {
    await exchange({ aside: [], add: [{ store, record: { ...record, id: randomId() } }] });
    await dropAside(item);
  };
  return { kind: 'draft', puzzle: record.puzzle, updated: record.updated, bringBack };
}

/** What has been set aside: the records that can be brought back, and how many others there are. */
export async function surveyAside(): Promise<{ readable: Recoverable[]; unreadable: number }> {
  const items = await readAside();
  const readable = items.flatMap((item) => recoverable(item) ?? []);
  return { readable, unreadable: items.length - readable.length };
}
