import { navigate } from 'wouter/use-hash-location';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import type { Kind, Puzzle } from '../../src/puzzle/puzzle';
import { kindsIn } from '../library/catalogue';
import { useSettings } from '../settings/settings';
import { loadProgress, saveProgress } from '../storage/course';
import { listRecords } from '../storage/records';
import type { LessonId } from './outline';

/** The lessons that give a kind's rules, in order. */
const NEEDS: Record<Kind, LessonId[]> = {
  pigeon: ['start'],
  shapes: ['draw-a-cage'],
  'hidden-pigeon': ['start', 'draw-a-cage', 'target-cell'],
};

export interface Offer {
  lesson: LessonId;
  /** "New to Cage Shapes?" */
  question: string;
}

/** The lesson to offer as a puzzle opens, if it is the player's first of its kind. No offer is made twice. */
export async function takeOffer(puzzle: Puzzle): Promise<Offer | undefined> {
  const kinds = kindsIn(puzzle);
  if (!kinds.length) return undefined;
  const [progress, games] = await Promise.all([loadProgress(), listRecords('games')]);
  const played = games.records
    .filter(({ summary }) => summary.started)
    .flatMap((game) => kindsIn(game.puzzle));
  const isKnown = (id: LessonId) =>
    (id === 'start' && !useSettings.getState().offerTutorial) ||
    played.some((kind) => NEEDS[kind].includes(id)) ||
    Object.keys(progress).some((key) => key.startsWith(`${id}/`));
  for (const kind of kinds) {
    const lesson = NEEDS[kind].find((id) => !isKnown(id));
    const id = `offered ${lesson} for ${kind}`;
    if (!lesson || !games.whole || progress[id]) continue;
    saveProgress(id, { done: true });
    return { lesson, question: `New to ${KIND_NAMES[kind]}?` };
  }
  return undefined;
}

/** The address of the screen that sent the player to this lesson, which each history entry of the visit carries. */
export const cameFrom = (): string | undefined => (history.state as { from?: string } | null)?.from;

/** Leaves a game or the statistics for a lesson, which then offers the way back. It opens at the step on `technique`. */
export const visitLesson = (id: LessonId, technique?: string): void =>
  navigate(`/learn/${id}${technique ? `/${technique}` : ''}`, { state: { from: location.hash.slice(1) } });
