import { create } from 'zustand';
import type { Opened } from '../../src/worker/api';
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

export async function openPuzzle(source: string | File): Promise<void> {
  const turn = ++latest;
  const opened = await openSource(source);
  if (turn !== latest) return;
  if ('error' in opened) return enter({ stage: 'asking', error: opened.error });
  // Our own format states its rules exactly, so there is no interpretation for the player to check.
  if (opened.format === 'Open Rules' && !opened.unknown.length) return startGame(opened.puzzle, opened);
  enter({ stage: 'preview', opened });
}
