import { navigate } from 'wouter/use-hash-location';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { storeGame } from './saved-game';

/** Goes to the puzzle's board, as the player last left it. `replace` takes the present page out of the history. */
export async function startGame(
  puzzle: Puzzle,
  { notices, replace }: { notices?: string[]; replace?: boolean } = {},
): Promise<void> {
  navigate(`/play/${await storeGame(puzzle, { notices })}`, { replace });
}
