import type { Puzzle } from '../../src/puzzle/puzzle';
import { samePuzzle } from '../../src/puzzle/schema';

/** Whole puzzles make the undo steps: each shares with the last all that it did not change. */
export interface History {
  past: Puzzle[];
  puzzle: Puzzle;
  future: Puzzle[];
  /** Names the run of typing that made the last change. More of that run joins the same step. */
  run?: string;
}

export const startHistory = (puzzle: Puzzle): History => ({ past: [], puzzle, future: [] });

export function record(history: History, puzzle: Puzzle, run?: string): History {
  if (samePuzzle(puzzle, history.puzzle)) return history;
  const past = run && run === history.run ? history.past : [...history.past, history.puzzle];
  return { past, puzzle, future: [], run };
}

export function undo(history: History): History {
  const { past, puzzle, future } = history;
  const before = past.at(-1);
  return before ? { past: past.slice(0, -1), puzzle: before, future: [puzzle, ...future] } : history;
}

export function redo(history: History): History {
  const [next, ...future] = history.future;
  return history.future.length ? { past: [...history.past, history.puzzle], puzzle: next, future } : history;
}
