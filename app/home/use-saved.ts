import { useCallback, useEffect, useState } from 'react';
import { onLateOpen } from '../storage/database';
import type { Records } from '../storage/format';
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
