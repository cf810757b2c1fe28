import { useCallback, useEffect } from 'react';
import { useStore } from 'zustand';
import { meetTools, toolsUsedIn } from '../course/tools';
import { loadWelcome, type Welcome } from '../course/welcome';
import type { GameStore } from '../game/game';
import { useSettings } from '../settings/settings';
import { painted } from '../ui/reuse';
import { useLoaded } from '../ui/use-loaded';

/** What a newcomer is spared and shown. Nothing, until that is known. */
export function useWelcome(game: GameStore, inLesson: boolean): Welcome | undefined {
  const load = useCallback(
    () => loadWelcome(inLesson ? undefined : game.getState().puzzle),
    [game, inLesson],
  );
  const welcome = useLoaded(load).value;
  const wantsAll = useSettings(({ allTools, moreTools }) => allTools || moreTools);
  const position = useStore(game, (state) => state.position);
  useEffect(() => {
    if (welcome) void painted().then(() => meetTools(toolsUsedIn(position)));
  }, [welcome, position]);
  return welcome && { ...welcome, fewTools: welcome.fewTools && !wantsAll };
}
