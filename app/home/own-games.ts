import { keyOfId, type GameRecord } from '../storage/format';

/** The games that get a card of their own, out of all of them, most recent first. */
export function ownGames(games: GameRecord[], inLibrary: (key: string) => boolean): GameRecord[] {
  return games.filter((game) => {
    const { started, solved } = game.summary;
    // The library shows its own puzzles' state, so they are repeated only while they are under way.
    if (inLibrary(keyOfId(game.id))) return started && !solved;
    // Every test-play of a changing draft is a new game. Those with no move give way to the latest.
    if (started || !game.testPlay) return true;
    return games.find(({ puzzle, testPlay }) => testPlay && puzzle.title === game.puzzle.title) === game;
  });
}
