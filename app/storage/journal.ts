import * as v from 'valibot';
import { moveAside } from './aside';
import { transact } from './database';
import { lineSchema, type GameRecord, type Line } from './format';

/** Lines whose write failed. Readers still see them, and the next write tries them again. */
const unsaved = new Set<Line>();

const keyOf = ({ game, stamp, tab }: Line) => [game, stamp, tab];

const linesOf = (game: string) => IDBKeyRange.bound([game], [game, []]);

export const byOrder = (a: Line, b: Line): number =>
  a.stamp - b.stamp || Number(a.tab > b.tab) - Number(a.tab < b.tab);

/** In order, and each line once. */
export const mergeLines = (...journals: Line[][]): Line[] =>
  journals
    .flat()
    .sort(byOrder)
    .filter((line, i, lines) => i === 0 || byOrder(lines[i - 1], line) !== 0);

/** The game's readable lines, in order. The rest are set aside. */
export async function readJournal(game: GameRecord): Promise<Line[]> {
  const schema = lineSchema(game);
  const stored = await transact(['journal', 'aside'], async (transaction) => {
    const lines: Line[] = [];
    for (const line of (await transaction.objectStore('journal').getAll(linesOf(game.id))) as Line[]) {
      if (v.is(schema, line)) lines.push(line);
      else await moveAside(transaction, 'journal', keyOf(line), line);
    }
    return lines;
  });
  return mergeLines(
    stored ?? [],
    [...unsaved].filter((line) => line.game === game.id),
  );
}

/** Says whether every line so far is stored. No two tabs make lines with one key, so nothing is ever overwritten. */
export async function appendLines(added: Line[]): Promise<boolean> {
  const lines = [...unsaved, ...added];
  unsaved.clear();
  const stored = await transact(['journal'], async (transaction) => {
    const writes = lines.map((line) => transaction.objectStore('journal').put(line));
    // Left to itself, the browser commits only after a reply has reached the page, which may be killed by then.
    transaction.commit();
    return Promise.all(writes);
  });
  if (!stored) for (const line of lines) unsaved.add(line);
  return unsaved.size === 0;
}

export const retryLines = async (): Promise<boolean> => !unsaved.size || appendLines([]);

export async function deleteJournal(game: string): Promise<void> {
  for (const line of unsaved) if (line.game === game) unsaved.delete(line);
  await transact(['journal'], (transaction) => transaction.objectStore('journal').delete(linesOf(game)));
}
