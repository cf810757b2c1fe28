import { create } from 'zustand';
import type { Opened } from '../../src/worker/api';
import { ask } from '../engine/client';
import { startGame } from '../game/start-game';
import { oneAtATime } from '../ui/one-at-a-time';
import { openSource } from './open-source';

type Opening =
  | { stage: 'closed' }
  | { stage: 'asking'; error?: string }
  | { stage: 'choosing'; parts: string[] }
  | { stage: 'preview'; opened: Opened };

export const useOpening = create<Opening>(() => ({ stage: 'closed' }));

const reading = oneAtATime();

/** Also drops the answer for anything that is still being read. */
function enter(opening: Opening): void {
  reading.cancel();
  useOpening.setState(opening, true);
}

export const askForPuzzle = (): void => enter({ stage: 'asking' });

export const closeOpening = (): void => enter({ stage: 'closed' });

/** Enough to prove nearly any published puzzle unique, with no wait. */
const QUICK_NODES = 20_000;

/** Our own format states its rules exactly, so there is something to check only if its prose may hold one more. */
async function needsNoPreview({ format, notices, puzzle }: Opened): Promise<boolean> {
  if (format !== 'Open Rules' || puzzle.unread || notices.length) return false;
  return (await ask('basis', [puzzle, QUICK_NODES]).catch(() => 'none')) === 'rules';
}

export async function openPuzzle(source: string | File): Promise<void> {
  const signal = reading.start();
  const opened = await openSource(source);
  const direct = !('error' in opened) && (await needsNoPreview(opened));
  if (signal.aborted) return;
  if ('parts' in opened) enter({ stage: 'choosing', parts: opened.parts });
  else if ('error' in opened) enter({ stage: 'asking', error: opened.error });
  else if (direct) await startGame(opened.puzzle);
  else enter({ stage: 'preview', opened });
}
