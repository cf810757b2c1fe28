import { navigate } from 'wouter/use-hash-location';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { gameKey } from '../../src/puzzle/game-key';
import { startGame } from '../game/saved-game';
import { keyOfId } from '../storage/format';
import { listRecords } from '../storage/records';
import { loadLibrary, type Graded } from './catalogue';

/** The first unsolved puzzle of the same kind after this one of the library, going round to the start. */
export function nextUnsolved(library: Graded[], id: string, solved: string[]): Graded | undefined {
  const at = library.findIndex((listed) => listed.id === id);
  return [...library.slice(at + 1), ...library.slice(0, at)].find(
    (listed) => listed.kind === library[at]?.kind && !solved.includes(listed.id),
  );
}

/** Goes on through the library, or to the gallery if this puzzle has no next. */
export async function goOnFrom(puzzle: Puzzle): Promise<void> {
  const [library, games] = await Promise.all([loadLibrary().catch(() => []), listRecords('games')]);
  const solved = games.records.filter(({ summary }) => summary.solved).map(({ id }) => keyOfId(id));
  const next = nextUnsolved(library, gameKey(puzzle), solved);
  return next ? startGame(next.puzzle) : navigate('/');
}
