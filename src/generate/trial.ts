import type { Job } from '../util/job';
import type { Knowledge } from '../hints/knowledge/knowledge';
import { knowledgeOf } from '../hints/knowledge/learn';
import { climb } from '../hints/grade';
import { isComplete, openness } from '../hints/progress';
import { startPosition } from '../puzzle/position';
import type { HumanLevel } from '../puzzle/puzzle';
import { puzzleOf, type Draft } from './draft';

/** More than this makes a slog. */
const MOST_WHAT_IFS = 4;

/** A draft, and how far the ladder gets with it. */
export interface Trial {
  draft: Draft;
  k: Knowledge;
  solved: boolean;
  /** What is left to find, in bits. */
  open: number;
}

/** Climbs on from `k`, which must hold all that the draft prints and nothing that does not follow from it. */
export function* tryOn(draft: Draft, k: Knowledge, level: HumanLevel): Job<Trial> {
  yield { doing: 'Reasoning', done: 0 };
  yield* climb(k, level, MOST_WHAT_IFS);
  return { draft, k, solved: isComplete(k), open: openness(k) };
}

export function tryOut(draft: Draft, level: HumanLevel): Job<Trial> {
  const puzzle = puzzleOf(draft);
  return tryOn(draft, knowledgeOf(puzzle, startPosition(puzzle)), level);
}
