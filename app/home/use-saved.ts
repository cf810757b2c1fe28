import { useCallback, useEffect, useState } from 'react';
import { onLateOpen } from '../storage/database';
import { keyOfId, type Records, type GameRecord } from '../storage/format';
import { follow, listRecords } from '../storage/records';

interface Saved {
  games: Records['games'][];
  drafts: Records['drafts'][];
  state: 'reading' | 'read' | 'failed';
}

/** The player's games and drafts, read again whenever the window comes back into use, or another tab changes a game. */
export function useSaved(): Saved & { refresh: () => void } {
  const [saved, setSaved] = useState<Saved>({ games: [], drafts: [], state: 'reading' });
  const refresh = useCallback(() => {
    void Promise.all([listRecords('games'), listRecords('drafts')]).then(([games, drafts]) =>
      setSaved({
        games: games.records,
        drafts: drafts.records,
        state: games.whole && drafts.whole ? 'read' : 'failed',
      }),
    );
  }, []);
  useEffect(() => {
    const onShown = () => document.hidden || refresh();
    const listening = new AbortController();
    refresh();
    follow('games', onShown, listening.signal);
    addEventListener('focus', refresh, listening);
    document.addEventListener('visibilitychange', onShown, listening);
    const stop = onLateOpen(refresh);
    return () => {
      listening.abort();
      stop();
    };
  }, [refresh]);
  return { ...saved, refresh };
}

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
