import type { Puzzle } from '../../src/puzzle/puzzle';
import { apply, replay } from '../game/history';
import { dateOf } from '../library/daily';
import type { GameRecord, Line } from '../storage/format';
import { readJournal } from '../storage/journal';

/** An attempt that the player saw through without being shown the solution. */
export interface Finish {
  /** The dates of its first move and of its end, where the player then was. */
  begun: string;
  ended: string;
  time: number;
  hints: number;
  /** The technique of each hint that had one. */
  techniques: string[];
}

/** Version 1 kept no offset, so its moments are read in the device's present time zone. */
const dateAt = (stamp: number, utcOffset?: number) =>
  utcOffset === undefined
    ? dateOf(new Date(stamp))
    : new Date(stamp + utcOffset * 60_000).toJSON().slice(0, 10);

/** Earliest first, and one to an attempt, however often its last digit is changed and put back. */
export function finishesIn(puzzle: Puzzle, lines: readonly Pick<Line, 'stamp' | 'entry'>[]): Finish[] {
  const history = replay(puzzle, []);
  const finishes: Finish[] = [];
  let firstMove: number | undefined;
  let techniques: string[] = [];
  for (const { stamp, entry } of lines) {
    const { attempt, hintsUsed, wasSolved } = history;
    apply(history, entry);
    if (history.attempt > attempt) [firstMove, techniques] = [undefined, []];
    if (entry.type === 'play') firstMove ??= stamp;
    if (entry.type === 'hint' && entry.technique && history.hintsUsed > hintsUsed)
      techniques = [...techniques, entry.technique];
    if (entry.type === 'solved' && !wasSolved && !history.revealed)
      finishes.push({
        begun: dateAt(firstMove ?? stamp, entry.utcOffset),
        ended: dateAt(stamp, entry.utcOffset),
        time: history.elapsed,
        hints: history.hintsUsed,
        techniques,
      });
  }
  return finishes;
}

const known = new Map<string, { updated: number; finishes: Finish[] }>();

/** A test-play has none. Throws a `StorageError` if the journal cannot be read. */
export async function readFinishes(game: GameRecord): Promise<Finish[]> {
  const { id, puzzle, updated, summary, testPlay } = game;
  if (testPlay || summary.bestTime === undefined) return [];
  const held = known.get(id);
  if (held?.updated === updated) return held.finishes;
  const finishes = finishesIn(puzzle, await readJournal(game));
  known.set(id, { updated, finishes });
  return finishes;
}
