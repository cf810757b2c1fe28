import { navigate } from 'wouter/use-hash-location';
import type { LessonId } from './outline';

/** The address of the screen that sent the player to this lesson, which each history entry of the visit carries. */
export const cameFrom = (): string | undefined => (history.state as { from?: string } | null)?.from;

/** Leaves a game or the statistics for a lesson, which then offers the way back. */
export const visitLesson = (id: LessonId): void =>
  navigate(`/learn/${id}`, { state: { from: location.hash.slice(1) } });
