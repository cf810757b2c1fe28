import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { raiseAlert } from '../ui/alerts';
import { VERSION, type Table } from './format';

export const UNSAVED =
  'Your progress is not being saved: this browser’s storage is full or blocked. You can play on, and save a backup from the first screen before you close this tab.';

export type Store = Table | 'journal' | 'aside';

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
