import { useCallback, useEffect } from 'react';
import { meetTools, toolsUsedIn } from '../course/tools';
import { loadWelcome, type Welcome } from '../course/welcome';
import type { GameStore } from '../game/game';
import { useSettings } from '../settings/settings';
import { useLoaded } from '../ui/use-loaded';

/** What a newcomer is spared and shown. Nothing, until that is known. */
export function useWelcome(game: GameStore, inLesson: boolean): Welcome | undefined {
  const load = useCallback(
    () => loadWelcome(inLesson ? undefined : game.getState().puzzle),
    [game, inLesson],
  );
  const welcome = useLoaded(load).value;
  const wantsAll = useSettings(({ allTools, moreTools }) => allTools || moreTools);
  useEffect(() => {
    const meet = () => meetTools(toolsUsedIn(game.getState().position));
    if (welcome) meet();
    // Stored along with the move, since a reload need not wait for the next frame.
    return game.subscribe((now, before) => now.position !== before.position && meet());
  }, [game, welcome]);
  return welcome && { ...welcome, fewTools: welcome.fewTools && !wantsAll };
}
