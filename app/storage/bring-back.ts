import * as v from 'valibot';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { dropAside, readAside, type Aside } from './aside';
import { SCHEMAS } from './format';
import { retryLines } from './journal';
import { randomId } from './random-id';
import { writeRecord } from './records';
import { restoreGame } from './restore-game';

/** A game or draft that was set aside, and that this release can read. */
export interface Recoverable {
  kind: 'game' | 'draft';
  puzzle: Puzzle;
  updated: number;
  /** A game changes places with the attempt in play. A draft comes back as a draft of its own. */
  bringBack: () => Promise<void>;
}

function recoverable(item: Aside): Recoverable | undefined {
  const { store, record } = item;
  const found = (
    kind: Recoverable['kind'],
    stored: Omit<Recoverable, 'kind' | 'bringBack'>,
    put: () => Promise<unknown>,
  ) => ({
    kind,
    puzzle: stored.puzzle,
    updated: stored.updated,
    async bringBack() {
      if (await put()) await dropAside(item);
    },
  });
  if (store === 'games' && v.is(SCHEMAS.games, record))
    return found(
      'game',
      record,
      async () => (await restoreGame(record, { prefer: true })) === 'restored' && retryLines(),
    );
  if (store === 'drafts' && v.is(SCHEMAS.drafts, record))
    return found('draft', record, () => writeRecord('drafts', { ...record, id: randomId() }));
  return undefined;
}

/** What has been set aside: the records that can be brought back, and how many others there are. */
export async function surveyAside(): Promise<{ readable: Recoverable[]; unreadable: number }> {
  const items = await readAside();
  const readable = items.flatMap((item) => recoverable(item) ?? []);
  return { readable, unreadable: items.length - readable.length };
}
