import * as v from 'valibot';
import { moveAside, rescue } from './aside';
import { transact, type Transaction } from './database';
import { SCHEMAS, type Records, type Table } from './format';

/** Records that the database has not confirmed. Readers still see them, so a tab with no storage works until closed. */
const unsaved: { [T in Table]: Map<string, Records[T]> } = {
  games: new Map(),
  drafts: new Map(),
  settings: new Map(),
};

/** Firefox asks the player before it protects storage, so that waits until there is work worth protecting. */
let writesBeforePersisting = 50;

const channel = new BroadcastChannel('pigeon-cage records');

/** Hears the id of each record that another tab writes to the table. */
export function follow(table: Table, listener: (id: string) => unknown): void {
  channel.addEventListener('message', ({ data }: MessageEvent<{ table: Table; id: string }>) => {
    if (data.table === table) listener(data.id);
  });
}

/** The table's readable records, or the one called `id`. The rest are set aside. */
async function readable<T extends Table>(transaction: Transaction, table: T, id?: string) {
  const stored: { id: IDBValidKey }[] = await transaction.objectStore(table).getAll(id);
  const records: Records[T][] = [];
  for (const record of stored) {
    const parsed = v.safeParse<v.GenericSchema<Records[T]>>(SCHEMAS[table], record);
    if (parsed.success) records.push(parsed.output);
    else await moveAside(transaction, table, record.id, record);
  }
  return records;
}

export async function readRecord<T extends Table>(table: T, id: string): Promise<Records[T] | undefined> {
  const stored = await transact([table, 'aside'], (transaction) => readable(transaction, table, id));
  return unsaved[table].get(id) ?? stored?.[0];
}

/** Most recent first. */
export async function readRecords<T extends Table>(table: T): Promise<Records[T][]> {
  const stored = (await transact([table, 'aside'], (transaction) => readable(transaction, table))) ?? [];
  const records = [...stored.filter(({ id }) => !unsaved[table].has(id)), ...unsaved[table].values()];
  return records.sort((a, b) => b.updated - a.updated);
}

/** Says whether the record was stored, and whether it replaced one. */
export async function writeRecord<T extends Table>(
  table: T,
  record: Records[T],
): Promise<'added' | 'replaced' | undefined> {
  unsaved[table].set(record.id, record);
  const written = await transact([table], async (transaction) => {
    const store = transaction.objectStore(table);
    const requests = Promise.all([store.get(record.id) as Promise<unknown>, store.put(record)]);
    // Waiting for the read would lose the write if the tab were killed first.
    transaction.commit();
    return requests;
  });
  if (!written) return undefined;
  if (unsaved[table].get(record.id) === record) unsaved[table].delete(record.id);
  // Pages served over plain HTTP have no `navigator.storage`.
  if (--writesBeforePersisting === 0) void globalThis.navigator?.storage?.persist();
  channel.postMessage({ table, id: record.id });
  const [before] = written;
  // Callers read before they write, so this can only be something that arrived in between.
  if (before !== undefined && !v.is(SCHEMAS[table], before)) await rescue({ store: table, record: before });
  return before === undefined ? 'added' : 'replaced';
}

/** Says whether every record is now stored. */
export async function retryRecords(): Promise<boolean> {
  for (const table of Object.keys(unsaved) as Table[])
    for (const record of unsaved[table].values()) if (!(await writeRecord(table, record))) return false;
  return true;
}

export async function deleteRecord(table: Table, id: string): Promise<void> {
  unsaved[table].delete(id);
  await transact([table], (transaction) => transaction.objectStore(table).delete(id));
}
