import * as v from 'valibot';
import { samePuzzle } from '../../src/puzzle/schema';
import { wholeNumber } from '../../src/kinds/parts/kind';
import { notYetAside, readAside, type Aside, type NotYetAside } from '../storage/aside';
import { SCHEMAS, VERSION, type Records } from '../storage/format';
import { readAttempt, readJournal, type Attempt } from '../storage/journal';
import { listRecords, readRecord } from '../storage/records';
import { loadSettings, picksOf } from '../storage/stored-settings';
import { exchange, ignoreStorageError } from '../storage/writes';
import type { Tone } from '../ui/Note';
import { restoreGame, type Fate } from './restore-game';

const FORMAT = 'pigeon-cage-backup';

const list = v.array(v.unknown());

/** Records are checked one by one, so that a bad one costs only itself. */
const BackupSchema = v.object({
  format: v.literal(FORMAT),
  version: wholeNumber(1, VERSION),
  games: list,
  drafts: list,
  settings: list,
  course: v.optional(list),
  aside: v.array(v.object({ store: v.string(), record: v.unknown() })),
});

export interface Backup {
  text: string;
  /** How many games and drafts it holds. */
  size: number;
  /** False if something that is stored could not be read, and so is missing. */
  whole: boolean;
}

export async function makeBackup(): Promise<Backup> {
  const [listed, drafts, settings, course] = await Promise.all([
    listRecords('games'),
    listRecords('drafts'),
    listRecords('settings'),
    listRecords('course'),
  ]);
  const games: Attempt[] = [];
  for (const game of listed.records) {
    const journal = await readJournal(game).catch(ignoreStorageError);
    if (journal) games.push({ ...game, journal });
  }
  const aside = await readAside().catch(ignoreStorageError);
  const lists = {
    games,
    drafts: drafts.records,
    settings: settings.records,
    course: course.records,
    aside: aside ?? [],
  };
  return {
    text: JSON.stringify({ format: FORMAT, version: VERSION, ...lists }),
    size: games.length + drafts.records.length,
    whole:
      !!aside &&
      games.length === listed.records.length &&
      [listed, drafts, settings, course].every(({ whole }) => whole),
  };
}

async function restoreDraft(theirs: Records['drafts'], notYetAside: NotYetAside): Promise<Fate> {
  const ours = await readRecord('drafts', theirs.id);
  if (ours && samePuzzle(ours.puzzle, theirs.puzzle)) return 'kept';
  const later = !ours || theirs.updated > ours.updated;
  // Each of two versions of a draft may hold work that the other lacks.
  await exchange({
    aside: notYetAside(ours ? [{ store: 'drafts', record: later ? ours : theirs }] : []),
    add: later ? [{ store: 'drafts', record: theirs }] : [],
  });
  if (!ours) return 'restored';
  return later ? 'replaced' : 'outranked';
}

/** Each setting comes from whichever side picked it, or from the later if both did. Says whether any changed. */
async function restoreSettings(theirs: Records['settings']): Promise<boolean> {
  const ours = await readRecord('settings', 'settings');
  const before = ours ? picksOf(ours) : {};
  const later = theirs.updated > (ours?.updated ?? 0);
  const chosen = { ...before, ...picksOf(theirs), ...(!later && before) };
  if (JSON.stringify(chosen) === JSON.stringify(before)) return false;
  const updated = Math.max(theirs.updated, ours?.updated ?? 0);
  await exchange({
    aside: [],
    add: [{ store: 'settings', record: { ...theirs, version: VERSION, updated, chosen } }],
  });
  await loadSettings();
  return true;
}

/** A step that either side has done is done, and otherwise the later play stays. Says whether it changed. */
async function restoreStep(theirs: Records['course']): Promise<boolean> {
  const ours = await readRecord('course', theirs.id);
  if (ours && (ours.done || (!theirs.done && ours.updated >= theirs.updated))) return false;
  await exchange({ aside: [], add: [{ store: 'course', record: theirs }] });
  return true;
}

/** How many games and drafts met each fate, and what else happened. */
export interface Restored extends Record<Fate, number> {
  /** Records and moves that could not be read. */
  damaged: number;
  /** Parts of the backup that storage did not take. */
  failed: number;
  settings: boolean;
  course: boolean;
}

/** Adds a backup to what this browser holds. Nothing that is here is lost: what gives way is set aside. */
export async function restoreBackup(
  file: Blob,
  onGame?: (done: number, of: number) => void,
): Promise<Restored | { error: string }> {
  const backup: unknown = await new Response(file).json().catch(() => undefined);
  if (v.is(v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.gtValue(VERSION)) }), backup))
    return { error: 'This backup comes from a newer version of Pigeon Cage.' };
  if (!v.is(BackupSchema, backup)) return { error: 'This is not a Pigeon Cage backup, or it is incomplete.' };
  const notYet = await notYetAside().catch(ignoreStorageError);
  if (!notYet) return { error: 'Nothing was restored: this browser’s storage is blocked or not answering.' };

  const result: Restored = {
    restored: 0,
    kept: 0,
    replaced: 0,
    outranked: 0,
    damaged: 0,
    failed: 0,
    settings: false,
    course: false,
  };
  const damaged: Aside[] = [];
  const count = (fate: Fate) => result[fate]++;
  function countFailure(error: unknown) {
    ignoreStorageError(error);
    result.failed++;
  }
  for (const [done, record] of backup.games.entries()) {
    onGame?.(done, backup.games.length);
    const read = readAttempt(record);
    if (read) await restoreGame(read.attempt, notYet).then(count, countFailure);
    else damaged.push({ store: 'games', record });
    for (const line of read?.damaged ?? []) damaged.push({ store: 'journal', record: line });
  }
  for (const record of backup.drafts) {
    if (v.is(SCHEMAS.drafts, record)) await restoreDraft(record, notYet).then(count, countFailure);
    else damaged.push({ store: 'drafts', record });
  }
  for (const record of backup.settings) {
    if (v.is(SCHEMAS.settings, record))
      await restoreSettings(record).then((changed) => (result.settings ||= changed), countFailure);
    else damaged.push({ store: 'settings', record });
  }
  for (const record of backup.course ?? []) {
    if (v.is(SCHEMAS.course, record))
      await restoreStep(record).then((changed) => (result.course ||= changed), countFailure);
    else damaged.push({ store: 'course', record });
  }
  await exchange({ aside: notYet([...damaged, ...backup.aside]), add: [] }).catch(countFailure);
  return { ...result, damaged: damaged.length };
}

export interface Report {
  tone: Tone;
  text: string;
}

/** What a restore did, in the player's words. It is green only if there is nothing to look into. */
export function reportOf({
  restored,
  kept,
  replaced,
  outranked,
  damaged,
  failed,
  settings,
  course,
}: Restored): Report {
  const parts = [
    failed > 0 &&
      'The backup could not all be restored: this browser’s storage is full or not answering. Keep the file, make room and try again.',
    `Games and drafts restored: ${restored + replaced}.`,
    replaced > 0 && `Of those, ${replaced} took the place of a different version, which is set aside below.`,
    outranked > 0 && `Set aside below, since the version here is further on: ${outranked}.`,
    kept > 0 && `Already up to date here: ${kept}.`,
    settings && 'Settings restored.',
    course && 'Progress in the course restored.',
    damaged > 0 && `Moves or records that could not be read: ${damaged}.`,
  ];
  const tone = failed ? 'danger' : damaged ? 'warning' : replaced || outranked ? 'info' : 'success';
  return { tone, text: parts.filter(Boolean).join(' ') };
}
