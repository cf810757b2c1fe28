import { produce } from 'immer';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { VERSION, type GameRecord, type Line } from '../storage/format';
import { appendLines, deleteJournal, mergeLines, readJournal } from '../storage/journal';
import { randomId } from '../storage/random-id';
import { deleteRecord, readRecord, writeRecord } from '../storage/records';
import { retryUnsaved } from '../storage/retry';
import { clockOf, createGame, elapsedNow, type GameStore } from './game';
import { gameKey } from '../../src/puzzle/game-key';
import type { Entry } from '../storage/entry-schema';
import { apply, replay, type History } from './history';
import { summaryOf } from './summary';

export interface SavedGame {
  game: GameStore;
  /** Stops following other tabs. */
  close: () => void;
}

/** Stores a puzzle as a game, keeping any progress that it has already, and gives its key. */
export async function storeGame(puzzle: Puzzle, notices: string[] = []): Promise<string> {
  const id = gameKey(puzzle);
  const summary = (await readRecord('games', id))?.summary ?? summaryOf(replay(puzzle, []));
  await writeRecord('games', { version: VERSION, id, updated: Date.now(), puzzle, notices, summary });
  return id;
}

export async function deleteGame(id: string): Promise<void> {
  await Promise.all([deleteRecord('games', id), deleteJournal(id)]);
}

/**
 * A stored game that saves every action. Each tab adds lines of its own to one journal and tells the others, so all
 * of them replay the same list and none loses a move.
 */
export async function loadGame(id: string): Promise<SavedGame | undefined> {
  const record = await readRecord('games', id);
  return record && resume(record);
}

async function resume(record: GameRecord): Promise<SavedGame> {
  const { id, puzzle, notices } = record;
  const tab = randomId();
  const game = createGame(puzzle, save);
  const channel = new BroadcastChannel(`pigeon-cage game ${id}`);
  let lines: Line[] = [];
  let open = true;

  function show(history: History) {
    const now = game.getState();
    const elapsed =
      history.solved || now.solved ? history.elapsed : Math.max(history.elapsed, elapsedNow(now));
    const next = { ...now, ...history, elapsed };
    game.setState({ ...next, ...clockOf(next) });
  }

  function merge(more: Line[]) {
    lines = mergeLines(lines, more);
    const entries = lines.map((line) => line.entry);
    show(replay(puzzle, entries, record.summary.bestTime));
  }

  function hear(line: Line) {
    if (line.stamp <= (lines.at(-1)?.stamp ?? 0)) return merge([line]);
    lines.push(line);
    show(produce(game.getState(), (history) => apply(history, line.entry)));
  }

  function save(entry: Entry) {
    // Later than every line seen, even if the device's clock has been put back.
    const stamp = Math.max(Date.now(), (lines.at(-1)?.stamp ?? 0) + 1);
    const line: Line = { version: VERSION, game: id, stamp, tab, entry };
    lines.push(line);
    if (open) channel.postMessage(line);
    void appendLines([line]).then(async () => {
      if (line === lines.at(-1)) await saveSummary();
    });
  }

  async function saveSummary() {
    const summary = summaryOf(game.getState());
    const outcome = await writeRecord('games', { ...record, updated: Date.now(), summary });
    // The game had gone: removed in another tab, or with the site's data. It is still being played, so bring it back.
    if (outcome === 'added') await appendLines(lines);
    if (outcome) await retryUnsaved();
  }

  channel.onmessage = ({ data }: MessageEvent<Line>) => hear(data);
  game.setState({ notices });
  merge(await readJournal(record));
  return {
    game,
    close() {
      open = false;
      channel.close();
    },
  };
}
