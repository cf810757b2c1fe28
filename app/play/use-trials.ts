import { useMemo } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { GameStore } from '../game/game';
import { inkOfTrials, openTrials } from '../game/trials';
import { trialMessage } from './coach/trial';

/** How the page shows the trials that are open. Nothing, if there are none. */
export function useTrials(game: GameStore) {
  const history = useStore(
    game,
    useShallow(({ puzzle, position, jottings, moves, cursor }) => ({
      puzzle,
      position,
      jottings,
      moves,
      cursor,
    })),
  );
  return useMemo(() => {
    const trials = openTrials(history);
    const innermost = trials.at(-1);
    return innermost && { ink: inkOfTrials(history, trials), message: trialMessage(history, innermost) };
  }, [history]);
}
