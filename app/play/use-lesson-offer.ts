import { useCallback } from 'react';
import { useStore } from 'zustand';
import { takeOffer } from '../course/offer';
import { visitLesson } from '../course/visit';
import type { GameStore } from '../game/game';
import { useLoaded } from '../ui/use-loaded';
import type { Message } from './coach/message';

/** The line that offers a lesson on a player's first puzzle of a kind, until their first move. */
export function useLessonOffer(game: GameStore, wanted: boolean): Message | undefined {
  const take = useCallback(() => takeOffer(game.getState().puzzle), [game]);
  const offer = useLoaded(wanted ? take : undefined).value;
  const started = useStore(game, ({ moves }) => moves.length > 0);
  if (!offer || started) return undefined;
  const next = { label: 'Learn it', run: () => visitLesson(offer.lesson) };
  return { tone: 'info', title: offer.question, next, brief: true };
}
