import { navigate } from 'wouter/use-hash-location';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { VERSION } from '../storage/format';
import { journalsInMemory } from '../storage/journal';
import { deleteRecord, writeRecord } from '../storage/records';
import { replay, summaryOf } from './history';
import { placeFor, reopened } from './same-clues';

/** Carries the news of a game among tabs of one version. */
export const channelOf = (id: string) => new BroadcastChannel(`pigeon-cage ${VERSION} game ${id}`);

/** Has every tab that shows the game read it again. */
export function announceChange(id: string): void {
  const channel = channelOf(id);
  channel.postMessage('changed');
  channel.close();
}

/** Stores a puzzle as a game, keeping all that the game has already, and gives its id. */
export async function storeGame(
  opened: Puzzle,
  { notices = [], testPlay = false, daily }: { notices?: string[]; testPlay?: boolean; daily?: string } = {},
): Promise<string> {
  const { id, saved } = await placeFor(opened, undefined, testPlay);
  if (!saved) journalsInMemory.set(id, []);
  await writeRecord('games', {
    summary: summaryOf(replay(opened, [])),
    ...saved,
    version: VERSION,
    id,
    updated: Date.now(),
    puzzle: saved && !testPlay ? reopened(saved.puzzle, opened) : opened,
    testPlay,
    daily: saved?.daily ?? daily,
    notices: saved && !notices.length && saved.puzzle.prose === opened.prose ? saved.notices : notices,
  });
  announceChange(id);
  return id;
}

export async function deleteGame(id: string): Promise<void> {
  await deleteRecord('games', id);
  announceChange(id);
}

/** Goes to the puzzle's board, as the player last left it. `replace` takes the present page out of the history. */
export async function startGame(
  puzzle: Puzzle,
  { notices, replace }: { notices?: string[]; replace?: boolean } = {},
): Promise<void> {
  navigate(`/play/${await storeGame(puzzle, { notices })}`, { replace });
}
