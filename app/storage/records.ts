import * as v from 'valibot';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { moveAside, rescue } from './aside';
import { transact, type Store } from './database';
import { SCHEMAS, VERSION, type JournalLine, type Records, type Table } from './format';
import { forgetUnsaved, ignoreStorageError, unsavedIn, warnOfFailure, write, type Item } from './writes';

export { follow } from './writes';

/** The readable records in `range`, as they are stored: parsing would strip fields. The rest are set aside. */
export async function readStore<T>(
  store: Store,
  schema: v.GenericSchema<T>,
  range: () => IDBKeyRange | undefined,
): Promise<T[]> {
  const stored: unknown[] = await transact([store], 'readonly', (transaction) =>
    transaction.objectStore(store).getAll(range()),
  );
  const isReadable = (record: unknown): record is T => v.is(schema, record);
  const records = stored.filter(isReadable);
  if (records.length < stored.length) await moveAside(store, range(), isReadable);
  return records;
}

/** Gives nothing only if there is no such record. A read that fails throws a `StorageError`. */
export async function readRecord<T extends Table>(table: T, id: string): Promise<Records[T] | undefined> {
  const held = () => unsavedIn<T>(table).find((record) => record.id === id);
  const stored =
    held() ?? (await readStore<Records[T]>(table, SCHEMAS[table], () => IDBKeyRange.only(id))).at(0);
  return held() ?? stored;
}

export interface Listing<T> {
  /** Most recent first. */
  records: T[];
  /** False if the database could not be read, so that these are only what this tab holds unsaved. */
  whole: boolean;
}

/** The records whose id starts with `prefix`. */
export async function listRecords<T extends Table>(table: T, prefix = ''): Promise<Listing<Records[T]>> {
  const range = () => (prefix ? IDBKeyRange.bound(prefix, `${prefix}\uffff`) : undefined);
  const stored = await readStore<Records[T]>(table, SCHEMAS[table], range).catch(ignoreStorageError);
  const held = unsavedIn<T>(table).filter(({ id }) => id.startsWith(prefix));
  const byId = new Map([...(stored ?? []), ...held].map((record) => [record.id, record]));
  return { records: [...byId.values()].sort((a, b) => b.updated - a.updated), whole: !!stored };
}

export const lineItems = (lines: JournalLine[]): Item[] =>
  lines.map((record) => ({ store: 'journal', record }));

/** Stores a record, and any lines with it. Says whether it was stored, and whether it replaced one. */
export async function writeRecord<T extends Table>(
  table: T,
  record: Records[T],
  lines: JournalLine[] = [],
): Promise<'added' | 'replaced' | undefined> {
  const written = await write([{ store: table, record } as Item, ...lineItems(lines)]);
  if (!written) return undefined;
  const [before] = written;
  // Callers read before they write, so this can only be something that arrived in between.
  if (before !== undefined && !v.is(SCHEMAS[table], before)) await rescue({ store: table, record: before });
  return before === undefined ? 'added' : 'replaced';
}

export const linesOf = (game: string): IDBKeyRange => IDBKeyRange.bound([game], [game, []]);

/** A game's lines go with it. */
export async function deleteRecord(table: Table, id: string): Promise<void> {
  forgetUnsaved(({ store, record }) =>
    'id' in record ? store === table && record.id === id : table === 'games' && record.game === id,
  );
  await transact([table, 'journal'], 'readwrite', (transaction) =>
    Promise.all([
      transaction.objectStore(table).delete(id),
      table === 'games' && transaction.objectStore('journal').delete(linesOf(id)),
    ]),
  ).catch(warnOfFailure);
}

/** Its puzzle may be unfinished or invalid. */
export type DraftRecord = Records['drafts'];

export type DraftExtras = Pick<DraftRecord, 'aids' | 'undo' | 'redo'>;

/** Throws a `StorageError` if it cannot be read. */
export const loadDraft = (id: string): Promise<DraftRecord | undefined> => readRecord('drafts', id);

export async function saveDraft(id: string, puzzle: Puzzle, extras?: DraftExtras): Promise<void> {
  await writeRecord('drafts', { version: VERSION, id, puzzle, ...extras, updated: Date.now() });
}

export const deleteDraft = (id: string): Promise<void> => deleteRecord('drafts', id);
