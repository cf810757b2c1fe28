import type { HumanLevel } from '../../src/puzzle/puzzle';
import { ask } from '../engine/client';
import { loadLibrary, type Graded } from '../library/catalogue';
import { readFinishes } from '../record/finishes';
import { kindOf, type Solved } from '../record/tally';
import { keyOfId, type GameRecord } from '../storage/format';

/** Of the puzzles that no list grades, by game. */
const levels = new Map<string, HumanLevel | undefined>();

/** Every puzzle that the player has solved, with its level: as it is listed, or else as the hints grade it. */
export async function loadSolves(
  games: GameRecord[],
  dailies: Graded[],
  signal: AbortSignal,
): Promise<Solved[]> {
  const listed = new Map([...(await loadLibrary()), ...dailies].map(({ id, level }) => [id, level]));
  const solves: Solved[] = [];
  for (const game of games) {
    const { id, puzzle, summary } = game;
    const finish = (await readFinishes(game)).at(0);
    if (!finish) continue;
    const level = listed.get(keyOfId(id));
    if (!level && kindOf(puzzle) && !levels.has(id))
      levels.set(id, await ask('levelOf', [puzzle], { signal }));
    solves.push({
      puzzle,
      level: level ?? levels.get(id),
      finish,
      bestTime: summary.bestTime ?? finish.time,
    });
  }
  return solves;
}
