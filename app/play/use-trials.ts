import { useMemo } from 'react';
import type { GameStore } from '../game/game';
import { inkOfTrials, openTrials } from '../game/trials';
import { trialMessage } from './coach/trial';
import { useMoves } from '../game/use-moves';

/** How the page shows the trials that are open. Nothing, if there are none. */
export function useTrials(game: GameStore) {
  const history = useMoves(game);
  return useMemo(() => {
    const trials = openTrials(history);
    const innermost = trials.at(-1);
    return innermost && { ink: inkOfTrials(history, trials), message: trialMessage(history, innermost) };
  }, [history]);
}
