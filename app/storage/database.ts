import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { VERSION, type Table } from './format';

export type Store = Table | 'journal' | 'aside';

/** The database could not be used, so nothing is known of what it holds. */
export class StorageError extends Error {}

const OPEN_PATIENCE_MS = 5000;
const TRANSACTION_PATIENCE_MS = 10_000;

const lateListeners = new Set<() => void>();

/** Hears when the database opens after the page gave up waiting for it. Returns how to stop. */
export function onLateOpen(listener: () => void): () => void {
  lateListeners.add(listener);
  return () => void lateListeners.delete(listener);
}

/** Safari can leave a request unanswered for good. */
function within<T>(ms: number, work: Promise<T>, onTimeout?: () => void): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      onTimeout?.();
      reject(new DOMException('The database did not answer.', 'TimeoutError'));
    }, ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Brings the stores of any earlier version up to date. */
function upgrade(database: IDBPDatabase, from: number): void {
  if (from < 1) {
    for (const table of ['games', 'drafts', 'settings']) database.createObjectStore(table, { keyPath: 'id' });
    database.createObjectStore('journal', { keyPath: ['game', 'stamp', 'tab'] });
    database.createObjectStore('aside', { autoIncrement: true });
  }
  if (from < 2) database.createObjectStore('course', { keyPath: 'id' });
}

let connection: Promise<IDBPDatabase> | undefined;

/** A request to open has gone unanswered. Until another is answered, nobody is kept waiting. */
let silent = false;

async function connect(): Promise<IDBPDatabase> {
  const opening = openDB('pigeon-cage', VERSION, {
    upgrade,
    // A newer release in another tab is waiting to upgrade the database.
    blocking: (_current, _wanted, event) => (event.target as IDBDatabase).close(),
  }).then((database) => {
    if (silent) {
      silent = false;
      connection = Promise.resolve(database);
      for (const listener of lateListeners) listener();
    }
    return database;
  });
  return within(silent ? 0 : OPEN_PATIENCE_MS, opening, () => (silent = true));
}

/**
 * Runs `work` as one transaction, or throws a `StorageError`. A browser may drop a connection without a word, so
 * work that fails is run once more, on a new one.
 */
export async function transact<T, Mode extends 'readonly' | 'readwrite'>(
  stores: Store[],
  mode: Mode,
  work: (transaction: IDBPTransaction<unknown, Store[], Mode>) => Promise<T>,
): Promise<T> {
  async function run(database: IDBPDatabase) {
    const transaction = database.transaction(stores, mode);
    const working = (async () => work(transaction))();
    try {
      return (await within(TRANSACTION_PATIENCE_MS, Promise.all([working, transaction.done])))[0];
    } catch (error) {
      abandon(transaction);
      throw error;
    }
  }
  const used = (connection ??= connect());
  try {
    return await run(await used).catch(async () => {
      if (connection === used) connection = reconnect(used);
      return run(await (connection ??= connect()));
    });
  } catch (cause) {
    // A connection that failed to open is not kept; one that opened is replaced when it next fails.
    const last = connection;
    void last?.catch(() => connection === last && (connection = undefined));
    throw new StorageError('Storage could not be used.', { cause });
  }
}

async function reconnect(old: Promise<IDBPDatabase>): Promise<IDBPDatabase> {
  (await old).close();
  return connect();
}

/** Takes back the part of a transaction that was done before its work failed. */
function abandon(transaction: { abort: () => void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}
