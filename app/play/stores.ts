import { createStore, type StoreApi } from 'zustand';
import type { GameStore } from '../game/game';
import { createCoach, type Coach } from './coach/coach';
import { formOf, type Message } from './coach/message';
import { FIRST_CONTROLS, type Controls } from './controls/controls';

/** The three stores behind a board that is being played. */
export interface PlayStores {
  game: GameStore;
  coach: StoreApi<Coach>;
  controls: StoreApi<Controls>;
}

const cageSpokenOf = ({ message }: Coach) => message?.lit?.cages[0];

/** `finale` is what the screen adds to the news that the puzzle is solved. */
export function createPlayStores(game: GameStore, finale: Partial<Message>): PlayStores {
  const coach = createCoach(game, finale);
  const controls = createStore<Controls>(() => FIRST_CONTROLS);
  // The cage helper turns to the cage that a hint speaks of, so that the hint can be checked there.
  coach.subscribe((now, before) => {
    // The board shows one thing at a time, and the keys go back to it.
    if (now.message !== before.message && formOf(now.message) === 'card')
      controls.setState({ box: undefined });
    const lastCage = cageSpokenOf(now);
    if (lastCage !== undefined && lastCage !== cageSpokenOf(before)) controls.setState({ lastCage });
  });
  return { game, coach, controls };
}
