import * as v from 'valibot';
import { replay } from '../game/history';
import { summaryOf } from '../game/summary';
import { keepAside, rescue } from './aside';
import { lineSchema, SCHEMAS, type GameRecord, type Line } from './format';
import { appendLines, deleteJournal, mergeLines, readJournal } from './journal';
import { readRecord, writeRecord } from './records';

/** `kept`: this browser already had the same, or something newer. */
export type Outcome = 'restored' | 'kept' | 'unreadable';

const keepGameAside = (record: unknown) => keepAside({ store: 'games', record });

const played = (lines: Line[]) => lines.filter(({ entry }) => entry.type !== 'clock');

const lastPlayed = (lines: Line[]) => played(lines).at(-1)?.stamp ?? 0;

/** One journal carries on from the other, or they are the same. */
const agree = (a: Line[], b: Line[]) =>
  played(mergeLines(a, b)).length === Math.max(played(a).length, played(b).length);

const WithJournal = v.object({ journal: v.optional(v.array(v.unknown()), []) });

/** As when a game is opened, a line that cannot be read costs only itself. */
async function readableLines(game: GameRecord, journal: unknown[]): Promise<Line[]> {
  const schema = lineSchema(game);
  const lines: Line[] = [];
  for (const line of journal) {
    if (v.is(schema, line)) lines.push(line);
    else await rescue({ store: 'journal', record: line });
  }
  return mergeLines(lines);
}

/** Joins a game from a backup with this browser's progress. With `prefer` it goes into play even if it is the older. */
export async function restoreGame(raw: unknown, { prefer = false } = {}): Promise<Outcome> {
  const parsed = v.safeParse(SCHEMAS.games, raw);
  const listed = v.safeParse(WithJournal, raw);
  if (!parsed.success || !listed.success) {
    await keepGameAside(raw);
    return 'unreadable';
  }
  const theirs = { ...parsed.output, journal: await readableLines(parsed.output, listed.output.journal) };
  const record = (await readRecord('games', theirs.id)) ?? parsed.output;
  const ours = { ...record, journal: await readJournal(record) };
  const isNew = record === parsed.output;

  // Two different attempts at one puzzle cannot be mixed. The later stays in play, and the other is set aside.
  const mergeable = agree(ours.journal, theirs.journal);
  const theirsWins = prefer || lastPlayed(theirs.journal) > lastPlayed(ours.journal);
  let lines = ours.journal;
  if (mergeable) lines = mergeLines(ours.journal, theirs.journal);
  else if (!theirsWins) await keepGameAside(theirs);
  else if (await keepGameAside(ours)) {
    await deleteJournal(ours.id);
    lines = theirs.journal;
  }
  await appendLines(lines);

  const times = [ours, theirs].flatMap(({ summary }) => summary.bestTime ?? []);
  const entries = lines.map(({ entry }) => entry);
  const summary = summaryOf(replay(record.puzzle, entries, times.length ? Math.min(...times) : undefined));
  await writeRecord('games', { ...record, updated: Math.max(ours.updated, theirs.updated), summary });
  const taken = prefer ? lines !== ours.journal : lastPlayed(lines) > lastPlayed(ours.journal);
  return isNew || taken ? 'restored' : 'kept';
}
