import { produce } from 'immer';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { samePuzzle } from '../../src/puzzle/schema';
import { isClockEntry, type Entry } from '../storage/entry-schema';
import { randomId, VERSION, type GameRecord, type JournalLine } from '../storage/format';
import {
  appendLines,
  byOrder,
  journalsInMemory,
  mergeLines,
  readJournal,
  stampAfter,
} from '../storage/journal';
import { readRecord, writeRecord } from '../storage/records';
import { ignoreStorageError } from '../storage/writes';
import { clockOf, createGame, elapsedNow, type GameStore } from './game';
import { apply, replay, summaryOf, type History } from './history';
import { channelOf } from './saved-game';

export interface SavedGame {
  game: GameStore;
  /** Stops following other tabs. */
  close: () => void;
}

/** A new line, with the puzzle if the line is a choice among its rules. Or word that what is stored has changed. */
type News = { line: JournalLine; puzzle?: Puzzle } | 'changed';

const isChoice = ({ entry }: JournalLine) => entry.type === 'choose' || entry.type === 'retract';

/**
 * A stored game that saves every action. Each tab adds lines of its own to one journal and tells the others, so all
 * of them replay the same list and none loses a move. Throws a `StorageError` if the game cannot be read.
 */
export async function loadGame(id: string): Promise<SavedGame | undefined> {
  const record = await readRecord('games', id);
  return record && resume(record);
}

async function resume(record: GameRecord): Promise<SavedGame> {
  const { id } = record;
  const tab = randomId();
  const game = createGame(record.puzzle, save);
  const channel = channelOf(id);
  let lines: JournalLine[] = [];
  let open = true;
  let removed = false;
  game.setState({ journal: () => lines.map((line) => line.entry) });

  function show(history: History, sameJournal = true) {
    const now = game.getState();
    const sameClock = sameJournal && history.attempt === now.attempt && !history.solved && !now.solved;
    const elapsed = sameClock ? Math.max(history.elapsed, elapsedNow(now)) : history.elapsed;
    const next = { ...now, ...history, elapsed, notices: record.notices };
    game.setState({ ...next, ...clockOf(next) });
  }

  function replayAll(journal: JournalLine[]) {
    const sameJournal = !lines.length || (journal.length > 0 && byOrder(lines[0], journal[0]) === 0);
    lines = journal;
    journalsInMemory.set(id, lines);
    const entries = lines.map((line) => line.entry);
    const history = replay(record.puzzle, entries, record.summary.bestTime);
    show(history, sameJournal);
    // Two tabs that moved at the same instant each stored a summary that lacks the other's move.
    const stale = JSON.stringify(summaryOf(history)) !== JSON.stringify(record.summary);
    if (stale && !removed) void store(history, []);
  }

  function hear(line: JournalLine) {
    if (line.stamp <= (lines.at(-1)?.stamp ?? 0)) return replayAll(mergeLines(lines, [line]));
    lines.push(line);
    show(produce(game.getState(), (history) => apply(history, line.entry)));
  }

  function hearChoice(line: JournalLine, puzzle: Puzzle) {
    const journal = mergeLines(lines, [line]);
    if (journal.findLast(isChoice) === line) record = { ...record, puzzle };
    replayAll(journal);
    // A move made here before the news came has stored the puzzle as it was.
    void store(game.getState(), []);
  }

  async function readAgain() {
    const known = new Set(lines);
    const stored = await readRecord('games', id);
    removed = !stored;
    if (!stored) return;
    const journal = await readJournal(stored);
    const since = lines.filter((line) => !known.has(line));
    const upToDate = since.some(isChoice) || samePuzzle(stored.puzzle, record.puzzle);
    record = upToDate ? { ...stored, puzzle: record.puzzle } : stored;
    replayAll(mergeLines(journal, since));
  }

  /** The summary goes with the lines, so that a tab killed at any moment leaves the gallery true. */
  async function store(history: History, added: JournalLine[]) {
    record = { ...record, version: VERSION, updated: Date.now(), summary: summaryOf(history) };
    const wasRemoved = removed;
    removed = false;
    const written = await writeRecord('games', record, wasRemoved ? lines : added);
    // The game had gone with the site's data.
    if (written === 'added' && !wasRemoved) await appendLines(lines);
  }

  function save(entry: Entry, after: History) {
    const line: JournalLine = { version: VERSION, game: id, stamp: stampAfter(lines), tab, entry };
    lines.push(line);
    const chosen = isChoice(line) && { puzzle: after.puzzle };
    record = { ...record, ...chosen };
    if (open) channel.postMessage({ line, ...chosen } satisfies News);
    // Playing on brings back a game that was removed elsewhere. Leaving it does not.
    if (!isClockEntry(entry)) void store(after, [line]);
    else if (!removed) void appendLines([line]);
  }

  function close() {
    open = false;
    channel.close();
  }

  channel.onmessage = ({ data }: MessageEvent<News>) => {
    if (data === 'changed') readAgain().catch(ignoreStorageError);
    else if (data.puzzle) hearChoice(data.line, data.puzzle);
    else hear(data.line);
  };
  try {
    replayAll(mergeLines(await readJournal(record), lines));
  } catch (error) {
    close();
    throw error;
  }
  return { game, close };
}
