import { gameKey } from '../../src/puzzle/game-key';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { replay, summaryOf } from '../game/history';
import { isChosen, joined, placeFor } from '../game/same-clues';
import { announceChange } from '../game/saved-game';
import type { NotYetAside } from '../storage/aside';
import { StorageError } from '../storage/database';
import { isClockEntry } from '../storage/entry-schema';
import { keyOfId, spareId, VERSION, type JournalLine } from '../storage/format';
import { journalsInMemory, mergeLines, readJournal, type Attempt } from '../storage/journal';
import { lineItems, readRecord } from '../storage/records';
import { exchange } from '../storage/writes';

/**
 * What became of a game or draft in a backup. `restored`: it is in use, and nothing was displaced. `kept`: this browser
 * had the same, or had carried on from it. `replaced` and `outranked`: the two differed, and the one that was here, or
 * the backup's, went aside.
 */
export type Fate = 'restored' | 'kept' | 'replaced' | 'outranked';

const played = (lines: JournalLine[]) => lines.filter(({ entry }) => !isClockEntry(entry));

/** The player's own work on the board: digits, then marks and notes. What Solve put there is not theirs. */
function workOf({ puzzle, journal }: Attempt): number[] {
  const entries = journal.map(({ entry }) => entry);
  const whole = replay(puzzle, entries);
  const shownAt = entries.findLastIndex((entry) => entry.type === 'reveal' && entry.move.length);
  const shown = shownAt >= 0 && whole.revealed && whole.solved;
  const history = shown ? replay(puzzle, entries.slice(0, shownAt)) : whole;
  const { corner, centre, colours, facts } = history.position;
  const notes = [...corner, ...centre, ...colours, ...Object.values(facts)];
  return [summaryOf(history).filled, notes.filter(Boolean).length];
}

/** A tab that an upgrade has shut out of storage can back up only its latest lines. They carry on from its earlier ones. */
function withBeginning(theirs: JournalLine[], ours: JournalLine[]): JournalLine[] {
  const earlier = ours.filter(({ stamp }) => stamp < (theirs.at(0)?.stamp ?? 0));
  return earlier.some(({ tab }) => tab === theirs[0].tab) ? [...earlier, ...theirs] : theirs;
}

const hasChoices = ({ off, meanings = [], confirmed }: Puzzle) =>
  !!off || !!confirmed || meanings.some(isChosen);

/** The puzzle under the rules that an attempt was played by. Its notes name cages by their place in `rules`. */
const asPlayed = (puzzle: Puzzle, { rules, meanings, off, confirmed, prose }: Puzzle): Puzzle => ({
  ...puzzle,
  rules,
  meanings,
  off,
  // Rules were confirmed against the words that stood beside them.
  confirmed: prose === puzzle.prose ? confirmed : undefined,
});

function fateOf(ours: Attempt, theirs: Attempt, prefer: boolean): Fate {
  const [our, their] = [played(ours.journal), played(theirs.journal)];
  const together = mergeLines(our, their).length;
  // A choice that was made in a preview, or by version 2, has no line.
  if (together === our.length && together === their.length)
    return hasChoices(theirs.puzzle) && !hasChoices(ours.puzzle) ? 'restored' : 'kept';
  if (!their.length) return 'kept';
  if (!our.length) return 'restored';
  if (prefer) return 'replaced';
  const [ourWork, theirWork] = [workOf(ours), workOf(theirs)];
  // Of two journals where one carries on from the other, the longer holds both, unless it ends by emptying the board.
  const emptied = (longer: number[], shorter: number[]) => !longer.some(Boolean) && shorter.some(Boolean);
  if (together === our.length && !emptied(ourWork, theirWork)) return 'kept';
  if (together === their.length && !emptied(theirWork, ourWork)) return 'restored';
  const lead =
    theirWork[0] - ourWork[0] || theirWork[1] - ourWork[1] || their.at(-1)!.stamp - our.at(-1)!.stamp;
  return lead > 0 ? 'replaced' : 'outranked';
}

/** A game that was saved under another key than its puzzle has today keeps that key. */
async function placeOf({ id, puzzle }: Attempt): ReturnType<typeof placeFor> {
  const key = gameKey(puzzle);
  if (keyOfId(id) === key) return placeFor(puzzle, id);
  const saved = await readRecord('games', id);
  const taken = saved && gameKey(saved.puzzle) !== key;
  return taken ? { id: spareId(keyOfId(id)), certain: true } : { id, saved, certain: true };
}

/**
 * Joins a game from a backup with this browser's, or throws a `StorageError` and changes nothing. Two attempts cannot be
 * mixed, so the one with more work in it goes into play, or with `prefer` the backup's.
 */
export async function restoreGame(
  backedUp: Attempt,
  notYetAside: NotYetAside,
  { prefer = false } = {},
): Promise<Fate> {
  const { id, saved, certain } = await placeOf(backedUp);
  if (!certain) throw new StorageError('The games that are here could not be read.');
  const ours = saved && { ...saved, journal: await readJournal(saved) };
  const ourLines = ours?.journal ?? [];
  const { journal, ...theirRecord } = backedUp;
  const theirLines = withBeginning(journal, ourLines).map((line) => ({ ...line, game: id }));
  const theirs = { ...theirRecord, id, journal: theirLines };
  const fate = ours ? fateOf(ours, theirs, prefer) : 'restored';
  const taken = fate === 'restored' || fate === 'replaced';
  const loser = fate === 'replaced' ? ours : fate === 'outranked' && theirs;

  const puzzle = saved
    ? asPlayed(joined(saved.puzzle, theirs.puzzle), (taken ? theirs : saved).puzzle)
    : theirs.puzzle;
  const times = [saved, theirs].flatMap((game) => game?.summary.bestTime ?? []);
  const entries = (taken ? theirLines : ourLines).map(({ entry }) => entry);
  const summary = summaryOf(replay(puzzle, entries, times.length ? Math.min(...times) : undefined));
  const record = {
    ...theirRecord,
    ...saved,
    version: VERSION,
    id,
    // It has to change with the journal, since what is worked out from that is remembered under it.
    updated: Math.max(saved ? saved.updated + 1 : 0, theirs.updated),
    puzzle,
    testPlay: theirs.testPlay && (!saved || saved.testPlay),
    daily: saved?.daily ?? theirs.daily,
    summary,
  };
  await exchange({
    aside: notYetAside(loser ? [{ store: 'games', record: loser }] : []),
    remove: lineItems(taken ? ourLines : []),
    add: [{ store: 'games', record }, ...lineItems(taken ? theirLines : [])],
  });
  journalsInMemory.delete(id);
  announceChange(id);
  return fate;
}
