import { useCallback, useEffect, useState } from 'react';
import { listDrafts, type Draft } from '../storage/drafts';
import type { GameRecord } from '../storage/format';
import { readRecords } from '../storage/records';

interface Saved {
  games: GameRecord[];
  drafts: Draft[];
}

/** The player's games and drafts, read again whenever the window comes back into use. */
export function useSaved(): Saved & { refresh: () => void } {
  const [saved, setSaved] = useState<Saved>({ games: [], drafts: [] });
  const refresh = useCallback(() => {
    void Promise.all([readRecords('games'), listDrafts()]).then(([games, drafts]) =>
      setSaved({ games, drafts }),
    );
  }, []);
  useEffect(() => {
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [refresh]);
  return { ...saved, refresh };
}
