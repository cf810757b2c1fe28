import { lineSchema, type GameRecord, type Line } from './format';
import { lineItems, linesOf, readStore } from './records';
import { unsavedIn, write } from './writes';

export const byOrder = (a: Line, b: Line): number =>
  a.stamp - b.stamp || Number(a.tab > b.tab) - Number(a.tab < b.tab);

/** In order, and each line once. */
export const mergeLines = (...journals: Line[][]): Line[] =>
  journals
    .flat()
    .sort(byOrder)
    .filter((line, i, lines) => i === 0 || byOrder(lines[i - 1], line) !== 0);

/** The journals that this tab knows whole, which stand in for the stored ones when those cannot be read. */
export const journalsInMemory = new Map<string, Line[]>();

/** The game's readable lines, in order. Throws a `StorageError` if they are not known. */
export async function readJournal(game: GameRecord): Promise<Line[]> {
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
export const appendLines = (lines: Line[]): Promise<unknown> => write(lineItems(lines));
