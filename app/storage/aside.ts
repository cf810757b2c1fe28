import { raiseAlert } from '../ui/alerts';
import { transact, type Store, type Transaction } from './database';

const SET_ASIDE =
  'Something saved here is damaged, or comes from a newer version of Pigeon Cage. It has been set aside, under Backup. Everything else is as you left it.';

/** A record that could not stay in its store, exactly as it was. */
export interface Aside {
  store: string;
  record: unknown;
}

export const readAside = async (): Promise<Aside[]> =>
  (await transact(['aside'], (transaction) => transaction.objectStore('aside').getAll())) ?? [];

/** Moves a record that this release cannot read out of the way of later writes. */
export async function moveAside(
  transaction: Transaction,
  store: Store,
  key: IDBValidKey,
  record: unknown,
): Promise<void> {
  await transaction.objectStore('aside').add({ store, record } satisfies Aside);
  await transaction.objectStore(store).delete(key);
  raiseAlert(SET_ASIDE);
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Adds a record unless the same one is there already, and says whether it is now safe. */
export async function keepAside(item: Aside): Promise<boolean> {
  if ((await readAside()).some((held) => same(held, item))) return true;
  return !!(await transact(['aside'], (transaction) => transaction.objectStore('aside').add(item)));
}

export async function dropAside(item: Aside): Promise<void> {
  await transact(['aside'], async (transaction) => {
    for await (const cursor of transaction.objectStore('aside'))
      if (same(cursor.value, item)) await cursor.delete();
  });
}

/** Keeps an unreadable record whose place a write has just taken. */
export async function rescue(item: Aside): Promise<void> {
  if (await keepAside(item)) raiseAlert(SET_ASIDE);
}
