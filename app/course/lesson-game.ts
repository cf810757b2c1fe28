// A lesson's puzzle is kept with the course's progress, so it has no card in the gallery and no part in the statistics.
import * as v from 'valibot';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { createGame, type GameStore } from '../game/game';
import { replay } from '../game/history';
import { saveProgress, useProgress } from '../storage/course';
import { entrySchema, isClockEntry, type Entry } from '../storage/entry-schema';
import { randomId } from '../storage/format';
import { mergeLines, stampAfter, type Stamped } from '../storage/journal';

/** Those of version 2 have no stamp, and come first. */
function storedEntries(id: string, puzzle: Puzzle): (Entry & Stamped)[] {
  const stored = useProgress.getState()[id]?.entries;
  if (!v.is(v.array(entrySchema(puzzle)), stored)) return [];
  return stored.map((entry, n) => ({ stamp: n, tab: '', ...entry }));
}

export interface LessonGame {
  game: GameStore;
  /** Starts to take up the moves of other tabs, and returns how to stop. */
  follow: () => () => void;
}

export function resumeLesson(id: string, puzzle: Puzzle): LessonGame {
  const tab = randomId();
  let entries = storedEntries(id, puzzle);
  const game = createGame(puzzle, (entry, { solved }) => {
    if (isClockEntry(entry)) return;
    entries = [...entries, { ...entry, stamp: stampAfter(entries), tab }];
    saveProgress(id, { done: solved, entries });
  });
  game.setState(replay(puzzle, entries));

  function takeUp() {
    const stored = storedEntries(id, puzzle);
    const known = entries.length;
    entries = mergeLines(entries, stored);
    if (entries.length > known) game.setState(replay(puzzle, entries));
    // A tab that had not yet heard of a move made here has stored a list without it.
    if (entries.length > stored.length) saveProgress(id, { done: game.getState().solved, entries });
  }
  return { game, follow: () => useProgress.subscribe(takeUp) };
}
