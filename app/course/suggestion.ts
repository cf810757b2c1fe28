import { navigate } from 'wouter/use-hash-location';
import { LEVELS } from '../../src/puzzle/puzzle';
import { startGame } from '../game/saved-game';
import { slotOf } from '../library/calendar';
import { kindsIn, loadLibrary, type Graded } from '../library/catalogue';
import { keyOfId, type GameRecord } from '../storage/format';
import { listRecords } from '../storage/records';

/** Where in the library a game stands, or -1. One from elsewhere counts as easy, unless it is a daily. */
function placeOf(library: Graded[], { id, puzzle, daily }: GameRecord): number {
  const own = library.findIndex((listed) => listed.id === keyOfId(id));
  if (own >= 0) return own;
  const level = LEVELS.indexOf(daily ? slotOf(daily).level : 'easy');
  return library.findIndex(
    (listed) =>
      kindsIn(puzzle).includes(listed.kind) &&
      listed.puzzle.board.rows >= puzzle.board.rows &&
      LEVELS.indexOf(listed.level) >= level,
  );
}

/**
 * The library puzzle that suits the player next: of the kind that they solved last, the first unsolved one from the
 * furthest that they have solved. A solution that was only shown moves nobody on. `games` has the most recent first.
 */
export function suggestion(library: Graded[], games: GameRecord[]): Graded | undefined {
  const won = games.filter(({ summary }) => summary.bestTime !== undefined);
  const done = [...won, ...games.filter(({ summary }) => summary.solved)].map(({ id }) => keyOfId(id));
  const places = won.map((game) => placeOf(library, game)).filter((place) => place >= 0);
  const kind = places.length ? library[places[0]].kind : 'pigeon';
  const furthest = Math.max(0, ...places.filter((place) => library[place].kind === kind));
  const open = (listed: Graded) => !done.includes(listed.id);
  const openOfKind = (listed: Graded) => listed.kind === kind && open(listed);
  return library.slice(furthest).find(openOfKind) ?? library.findLast(openOfKind) ?? library.find(open);
}

/** Goes to that puzzle, or to the gallery if there is none. */
export async function startSuggestion(): Promise<void> {
  const [library, games] = await Promise.all([loadLibrary().catch(() => []), listRecords('games')]);
  const next = suggestion(library, games.records);
  return next ? startGame(next.puzzle) : navigate('/');
}
