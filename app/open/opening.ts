import { create } from 'zustand';
import type { Opened } from '../../src/worker/api';
import { ask } from '../engine/client';
import { startGame } from '../game/start-game';
import { openSource } from './open-source';

type Opening =
  { stage: 'closed' } | { stage: 'asking'; error?: string } | { stage: 'preview'; opened: Opened };

export const useOpening = create<Opening>(() => ({ stage: 'closed' }));

let latest = 0;

/** Also drops the answer for anything that is still being read. */
function enter(opening: Opening): void {
  latest++;
  useOpening.setState(opening, true);
}

export const askForPuzzle = (): void => enter({ stage: 'asking' });

export const closeOpening = (): void => enter({ stage: 'closed' });

/** Enough to prove nearly any published puzzle unique, with no wait. */
const QUICK_NODES = 20_000;

/** Our own format states its rules exactly, so there is something to check only if its prose may hold one more. */
async function needsNoPreview({ format, notices, puzzle }: Opened): Promise<boolean> {
  if (format !== 'Open Rules' || puzzle.unread || notices.length) return false;
  return !puzzle.prose || (await ask('count', [puzzle, QUICK_NODES]).catch(() => 'unknown')) === 'one';
}

export async function openPuzzle(source: string | File): Promise<void> {
  const turn = ++latest;
  const opened = await openSource(source);
  const direct = !('error' in opened) && (await needsNoPreview(opened));
  if (turn !== latest) return;
  if ('error' in opened) enter({ stage: 'asking', error: opened.error });
  else if (direct) await startGame(opened.puzzle);
  else enter({ stage: 'preview', opened });
}
