import type { HumanLevel } from '../../src/puzzle/puzzle';
import { ask } from '../engine/client';
import { slotOf } from '../library/calendar';
import { loadLibrary } from '../library/catalogue';
import type { Day } from '../record/days';
import { outcomeReader } from '../record/outcome';
import { kindOf, type Solved } from '../record/tally';
import { keyOfId, type GameRecord } from '../storage/format';

/** Of the puzzles that no list grades, by game. */
const levels = new Map<string, HumanLevel | undefined>();

/** Every puzzle that the player has solved, with its level: as it is listed, or else as the hints grade it. */
export async function loadSolves(games: GameRecord[], days: Day[], signal: AbortSignal): Promise<Solved[]> {
  const listed = new Map((await loadLibrary()).map(({ id, level }) => [id, level]));
  for (const { date, game } of days) if (game) listed.set(keyOfId(game.id), slotOf(date).level);
  const read = await outcomeReader();
  const solves: Solved[] = [];
  for (const game of games) {
    const { id, puzzle, summary } = game;
    if (summary.bestTime === undefined) continue;
    const { finish } = await read(game);
    if (!finish) continue;
    const level = listed.get(keyOfId(id));
    if (!level && kindOf(puzzle) && !levels.has(id))
      levels.set(id, await ask('levelOf', [puzzle], { signal }));
    solves.push({
      puzzle,
      level: level ?? levels.get(id),
      finish,
      bestTime: summary.bestTime,
    });
  }
  return solves;
}
