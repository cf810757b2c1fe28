import * as v from 'valibot';
import { lineSchema, SCHEMAS, type GameRecord, type JournalLine } from './format';
import { lineItems, linesOf, readStore } from './records';
import { unsavedIn, write } from './writes';

export type Stamped = Pick<JournalLine, 'stamp' | 'tab'>;

/** Later than every line seen, even if the device's clock has been put back. */
export const stampAfter = (lines: Stamped[]): number => Math.max(Date.now(), (lines.at(-1)?.stamp ?? 0) + 1);

export const byOrder = (a: Stamped, b: Stamped): number =>
  a.stamp - b.stamp || Number(a.tab > b.tab) - Number(a.tab < b.tab);

/** In order, and each line once. */
export const mergeLines = <T extends Stamped>(...journals: T[][]): T[] =>
  journals
    .flat()
    .sort(byOrder)
    .filter((line, i, lines) => i === 0 || byOrder(lines[i - 1], line) !== 0);

/** The journals that this tab knows whole, which stand in for the stored ones when those cannot be read. */
export const journalsInMemory = new Map<string, JournalLine[]>();

/** The game's readable lines, in order. Throws a `StorageError` if they are not known. */
export async function readJournal(game: GameRecord): Promise<JournalLine[]> {
  const stored = await readStore('journal', lineSchema(game), () => linesOf(game.id)).catch(
    (error: unknown) => {
      const known = journalsInMemory.get(game.id);
      if (!known) throw error;
      return known;
    },
  );
  return mergeLines(
    stored,
    unsavedIn('journal').filter((line) => line.game === game.id),
  );
}

/** No two tabs make lines with one key, so nothing is ever overwritten. */
export const appendLines = (lines: JournalLine[]): Promise<unknown> => write(lineItems(lines));

/** A game with its lines, as a backup or `aside` holds it. */
export type Attempt = GameRecord & { journal: JournalLine[] };

const WithJournal = v.object({ journal: v.optional(v.array(v.unknown()), []) });

/** As when a game is opened, a line that cannot be read costs only itself. */
export function readAttempt(raw: unknown): { attempt: Attempt; damaged: unknown[] } | undefined {
  const listed = v.safeParse(WithJournal, raw);
  if (!listed.success || !v.is(SCHEMAS.games, raw)) return undefined;
  const schema = lineSchema(raw);
  const lines: JournalLine[] = [];
  const damaged: unknown[] = [];
  for (const line of listed.output.journal) (v.is(schema, line) ? lines : damaged).push(line as JournalLine);
  return { attempt: { ...raw, journal: mergeLines(lines) }, damaged };
}
