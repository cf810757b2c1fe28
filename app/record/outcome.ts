import type { Puzzle } from '../../src/puzzle/puzzle';
import { apply, replay } from '../game/history';
import { dateOf } from '../library/daily';
import { readAside } from '../storage/aside';
import type { GameRecord, JournalLine } from '../storage/format';
import { readAttempt, readJournal, type Attempt } from '../storage/journal';

/** A solve by a player who had not been shown the solution. */
export interface Finish {
  stamp: number;
  /** Where the player then was. */
  date: string;
  time: number;
  hints: number;
  /** The technique of each hint that had one. */
  techniques: string[];
}

/** What came of a game, up to its first solve. */
export interface Outcome {
  /** The date on which it was first opened. */
  begun?: string;
  /** The solution was shown before the player had found it. */
  shown?: boolean;
  finish?: Finish;
}

/** Only a solve has an offset, and version 1 kept none. Other moments are read in the device's present time zone. */
const dateAt = (stamp: number, utcOffset?: number) =>
  utcOffset === undefined
    ? dateOf(new Date(stamp))
    : new Date(stamp + utcOffset * 60_000).toJSON().slice(0, 10);

export function outcomeOf(puzzle: Puzzle, lines: readonly Pick<JournalLine, 'stamp' | 'entry'>[]): Outcome {
  if (!lines.length) return {};
  // Before version 3 the opening had no line, but the clock had been running since then.
  const opened = lines[0].stamp - lines[0].entry.elapsed;
  const history = replay(puzzle, []);
  const techniques: string[] = [];
  const retracted = lines.findLastIndex(({ entry }) => entry.type === 'retract');
  for (const [n, { stamp, entry }] of lines.entries()) {
    const { hintsUsed } = history;
    apply(history, entry);
    if (history.revealed) break;
    if (entry.type === 'hint' && entry.technique && history.hintsUsed > hintsUsed)
      techniques.push(entry.technique);
    if (entry.type !== 'solved' || n < retracted) continue;
    const date = dateAt(stamp, entry.utcOffset);
    const finish = { stamp, date, time: history.elapsed, hints: hintsUsed, techniques };
    return { begun: dateAt(opened, entry.utcOffset), finish };
  }
  return { begun: dateAt(opened), shown: history.revealed };
}

/** Of several attempts at one puzzle, the one in play first. */
function together(outcomes: Outcome[]): Outcome {
  const [begun] = outcomes.flatMap((outcome) => outcome.begun ?? []).sort();
  const finishes = outcomes.flatMap(({ finish }) => finish ?? []).sort((a, b) => a.stamp - b.stamp);
  return { begun, shown: !finishes.length && outcomes[0].shown, finish: finishes.at(0) };
}

const known = new Map<string, { updated: number; outcome: Outcome }>();

async function outcomeInPlay(game: GameRecord): Promise<Outcome> {
  const { id, puzzle, updated } = game;
  const held = known.get(id);
  if (held?.updated === updated) return held.outcome;
  const outcome = outcomeOf(puzzle, await readJournal(game));
  // Until a solve, any line may change the outcome, and not every line changes `updated`.
  if (outcome.finish) known.set(id, { updated, outcome });
  return outcome;
}

export type ReadOutcome = (game: GameRecord) => Promise<Outcome>;

/**
 * An attempt that a restore has set aside still counts, and a test-play never does. This and its result throw a
 * `StorageError` if storage cannot be read.
 */
export async function outcomeReader(): Promise<ReadOutcome> {
  const aside: Attempt[] = (await readAside()).flatMap(
    ({ store, record }) => (store === 'games' && readAttempt(record)?.attempt) || [],
  );
  return async (game) => {
    if (game.testPlay) return {};
    const others = aside.filter(({ id, testPlay }) => id === game.id && !testPlay);
    return together([
      await outcomeInPlay(game),
      ...others.map(({ puzzle, journal }) => outcomeOf(puzzle, journal)),
    ]);
  };
}
