import { useCallback, useEffect, useState } from 'react';
import { onLateOpen } from '../storage/database';
import type { Records } from '../storage/format';
import { listRecords } from '../storage/records';

interface Saved {
  games: Records['games'][];
  drafts: Records['drafts'][];
  state: 'reading' | 'read' | 'failed';
}

/** The player's games and drafts, read again whenever the window comes back into use. */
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
    refresh();
    addEventListener('focus', refresh);
    document.addEventListener('visibilitychange', onShown);
    const stop = onLateOpen(refresh);
    return () => {
      removeEventListener('focus', refresh);
      document.removeEventListener('visibilitychange', onShown);
      stop();
    };
  }, [refresh]);
  return { ...saved, refresh };
}
