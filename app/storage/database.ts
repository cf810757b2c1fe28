import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { raiseAlert } from '../ui/alerts';
import { VERSION, type Table } from './format';

export const UNSAVED =
  'Your progress is not being saved: this browser’s storage is full or blocked. You can play on, and save a backup from the first screen before you close this tab.';

const SET_ASIDE =
  'Something saved here is damaged, or comes from a newer version of Pigeon Cage. It has been set aside, and goes into your backups. Everything else is as you left it.';

type Store = Table | 'journal' | 'aside';

export type Transaction = IDBPTransaction<unknown, Store[], 'readwrite'>;

let connection: Promise<IDBPDatabase> | undefined;

function connect(): Promise<IDBPDatabase> {
  const forget = () => (connection = undefined);
  return openDB('pigeon-cage', VERSION, {
    upgrade(database) {
      for (const table of ['games', 'drafts', 'settings'])
        database.createObjectStore(table, { keyPath: 'id' });
      database.createObjectStore('journal', { keyPath: ['game', 'stamp', 'tab'] });
      database.createObjectStore('aside', { autoIncrement: true });
    },
    // A newer release in another tab is waiting to upgrade the database.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
}

/** Runs `work` as one transaction. A failure gives `undefined` and tells the player, so that play always goes on. */
export async function transact<T>(
  stores: Store[],
  work: (transaction: Transaction) => Promise<T>,
): Promise<T | undefined> {
  try {
    const database = await (connection ??= connect());
    const transaction = database.transaction(stores, 'readwrite');
    const [, result] = await Promise.all([transaction.done, work(transaction)]);
    return result;
  } catch {
    connection = undefined;
    raiseAlert(UNSAVED);
    return undefined;
  }
}

/** Keeps a record that cannot stay where it was. */
export const setAside = (transaction: Transaction, store: Store, record: unknown): Promise<unknown> =>
  transaction.objectStore('aside').add({ store, record });

/** Moves a record that this release cannot read out of the way of later writes. */
export async function setAsideUnreadable(
  transaction: Transaction,
  store: Store,
  key: IDBValidKey,
  record: unknown,
): Promise<void> {
  await Promise.all([setAside(transaction, store, record), transaction.objectStore(store).delete(key)]);
  raiseAlert(SET_ASIDE);
}
