import { raiseAlert, withdrawAlert } from '../ui/alerts';
import { onLateOpen, StorageError, transact } from './database';
import type { JournalLine, Records, Table } from './format';

const UNSAVED =
  'Your progress is not being saved: this browser’s storage is full, blocked or not answering. You can play on, and save a backup from the first screen before you close this tab.';

const OUTDATED =
  'Your progress is not being saved: a newer version of Pigeon Cage has been opened in this browser. Reload this tab to go on.';

type Stored = Records & { journal: JournalLine };

/** A record, and the store that it belongs in. */
export type Item = { [S in keyof Stored]: { store: S; record: Stored[S] } }[keyof Stored];

const keyOf = ({ record }: Item): IDBValidKey =>
  'id' in record ? record.id : [record.game, record.stamp, record.tab];

const placeOf = (item: Item) => JSON.stringify([item.store, keyOf(item)]);

/** What the database has not confirmed. Readers still see it, so a tab with no storage works until it is closed. */
const unsaved = new Map<string, Item>();

export const unsavedIn = <S extends keyof Stored>(store: S): Stored[S][] =>
  [...unsaved.values()].flatMap((item) => (item.store === store ? [item.record as Stored[S]] : []));

export function forgetUnsaved(matches: (item: Item) => boolean): void {
  for (const [place, item] of unsaved) if (matches(item)) unsaved.delete(place);
}

const channel = new BroadcastChannel('pigeon-cage records');

/** Hears the id of each record that another tab writes to the table. A listener that cannot read it misses it. */
export function follow(table: Table, listener: (id: string) => unknown, signal?: AbortSignal): void {
  channel.addEventListener(
    'message',
    ({ data }: MessageEvent<{ table: Table; id: string }>) => {
      if (data.table === table) Promise.resolve(listener(data.id)).catch(ignoreStorageError);
    },
    { signal },
  );
}

export function ignoreStorageError(error: unknown): undefined {
  if (!(error instanceof StorageError)) throw error;
}

function announce(items: Item[]): void {
  for (const { store, record } of items)
    if ('id' in record) channel.postMessage({ table: store, id: record.id });
}

let failing = false;

export function warnOfFailure({ cause }: StorageError): undefined {
  failing = true;
  raiseAlert(cause instanceof DOMException && cause.name === 'VersionError' ? OUTDATED : UNSAVED);
}

/** Firefox asks the player before it protects storage, so that waits until there is work worth protecting. */
let writesBeforePersisting = 50;

/** A request that fails takes its transaction with it, and the failure is reported from there. */
function unawaited<T>(request: Promise<T>): Promise<T> {
  request.catch(() => {});
  return request;
}

const isLatest = (item: Item) => unsaved.get(placeOf(item)) === item;

/**
 * Stores the items together, and gives what stood in the place of each, lines apart. On failure it gives nothing, tells
 * the player, and keeps the items to be stored after the next write that works.
 */
export async function write(items: Item[]): Promise<unknown[] | undefined> {
  for (const item of items) unsaved.set(placeOf(item), item);
  const before = await transact([...new Set(items.map(({ store }) => store))], 'readwrite', (transaction) => {
    const reads = items.map(
      (item): unknown => item.store !== 'journal' && transaction.objectStore(item.store).get(keyOf(item)),
    );
    const requests = unawaited(Promise.all(reads));
    for (const item of items) {
      // What a later write has taken over is written in its later form, or not at all once that is stored.
      const latest = unsaved.get(placeOf(item));
      if (latest) void unawaited(transaction.objectStore(item.store).put(latest.record));
    }
    // Left to itself, the browser commits only after a reply has reached the page, which may be killed by then.
    transaction.commit();
    return requests;
  }).catch(warnOfFailure);
  if (!before) return undefined;
  for (const item of items.filter(isLatest)) unsaved.delete(placeOf(item));
  announce(items);
  // Pages served over plain HTTP have no `navigator.storage`.
  if (--writesBeforePersisting === 0) void globalThis.navigator?.storage?.persist();
  await retryUnsaved();
  return before;
}

/** Stores whatever failed before, and takes the warning down once nothing is left. */
async function retryUnsaved(): Promise<void> {
  if (!failing) return;
  failing = false;
  if (unsaved.size) await write([...unsaved.values()]);
  if (!failing) withdrawAlert(UNSAVED);
}

onLateOpen(() => void retryUnsaved());

/** Makes all of these changes, or throws and makes none. `aside` holds what would otherwise be lost by them. */
export async function exchange({
  aside,
  remove = [],
  add,
}: {
  aside: object[];
  remove?: Item[];
  add: Item[];
}): Promise<void> {
  const items = [...remove, ...add];
  await transact(['aside', ...new Set(items.map(({ store }) => store))], 'readwrite', async (transaction) => {
    for (const record of aside) void unawaited(transaction.objectStore('aside').add(record));
    for (const item of remove) void unawaited(transaction.objectStore(item.store).delete(keyOf(item)));
    for (const { store, record } of add) void unawaited(transaction.objectStore(store).put(record));
  });
  for (const item of items) unsaved.delete(placeOf(item));
  announce(add);
}
