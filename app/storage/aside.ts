import { raiseAlert } from '../ui/alerts';
import { transact, type Store } from './database';
import { exchange, ignoreStorageError } from './writes';

const SET_ASIDE =
  'Something saved here is damaged, or comes from a newer version of Pigeon Cage. It has been set aside, under Backup. Everything else is as you left it.';

/** A record that could not stay in its store, exactly as it was. */
export interface Aside {
  store: string;
  record: unknown;
}

export const readAside = (): Promise<Aside[]> =>
  transact(['aside'], 'readonly', (transaction) => transaction.objectStore('aside').getAll());

/** Picks the items that still have to be set aside, which it then counts as being there. */
export type NotYetAside = (items: Aside[]) => Aside[];

export async function notYetAside(): Promise<NotYetAside> {
  const held = new Set((await readAside()).map((item) => JSON.stringify(item)));
  return (items) =>
    items.filter((item) => {
      const text = JSON.stringify(item);
      return !held.has(text) && held.add(text);
    });
}

/** Moves the records in `range` that cannot be read out of the way of later writes. With no room, they stay. */
export async function moveAside(
  store: Store,
  range: IDBKeyRange | undefined,
  isReadable: (record: unknown) => boolean,
): Promise<void> {
  await transact([store, 'aside'], 'readwrite', async (transaction) => {
    for await (const cursor of transaction.objectStore(store).iterate(range)) {
      if (isReadable(cursor.value)) continue;
      await transaction.objectStore('aside').add({ store, record: cursor.value } satisfies Aside);
      await cursor.delete();
    }
  }).then(() => raiseAlert(SET_ASIDE), ignoreStorageError);
}

/** Keeps an unreadable record whose place a write has just taken. */
export const rescue = (item: Aside): Promise<void> =>
  exchange({ aside: [item], add: [] }).then(() => raiseAlert(SET_ASIDE), ignoreStorageError);

export async function dropAside(item: Aside): Promise<void> {
  const text = JSON.stringify(item);
  await transact(['aside'], 'readwrite', async (transaction) => {
    for await (const cursor of transaction.objectStore('aside'))
      if (JSON.stringify(cursor.value) === text) await cursor.delete();
  });
}
