import { createStore, type StoreApi } from 'zustand';
import type { GameStore } from '../game/game';
import type { Tool } from '../input/tools';
import { createCoach, type Coach } from './coach/coach';
import type { Message } from './coach/message';
import { FIRST_CONTROLS, type Controls } from './controls/controls';

/** The three stores behind a board that is being played. */
export interface PlayStores {
  game: GameStore;
  coach: StoreApi<Coach>;
  controls: StoreApi<Controls>;
}

interface Options {
  /** The one to start with. */
  tool?: Tool;
  /** What the screen adds to the news that the puzzle is solved. */
  finale: Partial<Message>;
}

const cageSpokenOf = ({ message }: Coach) => message?.lit?.cages[0];

export function createPlayStores(game: GameStore, { tool = 'digits', finale }: Options): PlayStores {
  const coach = createCoach(game, finale);
  const controls = createStore<Controls>(() => ({ ...FIRST_CONTROLS, tool }));
  // The cage helper turns to the cage that a hint speaks of, so that the hint can be checked there.
  coach.subscribe((now, before) => {
    const lastCage = cageSpokenOf(now);
    if (lastCage !== undefined && lastCage !== cageSpokenOf(before)) controls.setState({ lastCage });
  });
  return { game, coach, controls };
}
