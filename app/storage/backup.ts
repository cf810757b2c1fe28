import * as v from 'valibot';
import { keepAside, readAside } from './aside';
import { SCHEMAS, VERSION } from './format';
import { readJournal } from './journal';
import { samePuzzle } from '../../src/puzzle/schema';
import { readRecord, readRecords, writeRecord } from './records';
import { restoreGame, type Outcome } from './restore-game';
import { loadSettings } from './stored-settings';

const FORMAT = 'pigeon-cage-backup';

const list = v.array(v.unknown());

/** Records are checked one by one, so that a bad one costs only itself. */
const BackupSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  games: list,
  drafts: list,
  settings: list,
  aside: v.array(v.object({ store: v.string(), record: v.unknown() })),
});

export async function backupText(): Promise<string> {
  const games = [];
  for (const game of await readRecords('games')) games.push({ ...game, journal: await readJournal(game) });
  const drafts = await readRecords('drafts');
  const settings = await readRecords('settings');
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    games,
    drafts,
    settings,
    aside: await readAside(),
  });
}

const differ = (a: object, b: object) => 'puzzle' in a && 'puzzle' in b && !samePuzzle(a.puzzle, b.puzzle);

async function restoreRecord(table: 'drafts' | 'settings', raw: unknown): Promise<Outcome> {
  const parsed = v.safeParse(SCHEMAS[table], raw);
  if (!parsed.success) {
    await keepAside({ store: table, record: raw });
    return 'unreadable';
  }
  const theirs = parsed.output;
  const ours = await readRecord(table, theirs.id);
  const later = !ours || theirs.updated > ours.updated;
  // Each of two versions of a draft may hold work that the other lacks.
  const safe =
    !ours || !differ(ours, theirs) || (await keepAside({ store: table, record: later ? ours : theirs }));
  if (!later || !safe) return 'kept';
  await writeRecord(table, theirs);
  return 'restored';
}

/** How many games and drafts had each outcome. */
export type Restored = Record<Outcome, number>;

/** Adds a backup to what this browser holds. Newer progress is never replaced. */
export async function restoreBackup(file: Blob): Promise<Restored | { error: string }> {
  const backup: unknown = await new Response(file).json().catch(() => undefined);
  if (v.is(v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.gtValue(VERSION)) }), backup))
    return { error: 'This backup comes from a newer version of Pigeon Cage.' };
  if (!v.is(BackupSchema, backup)) return { error: 'This is not a Pigeon Cage backup, or it is incomplete.' };

  const counts: Restored = { restored: 0, kept: 0, unreadable: 0 };
  for (const game of backup.games) counts[await restoreGame(game)]++;
  for (const draft of backup.drafts) counts[await restoreRecord('drafts', draft)]++;
  for (const settings of backup.settings) await restoreRecord('settings', settings);
  for (const item of backup.aside) await keepAside(item);
  await loadSettings();
  return counts;
}
