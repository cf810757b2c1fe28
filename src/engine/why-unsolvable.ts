import { draftOf } from '../draft/draft';
import type { Puzzle } from '../puzzle/puzzle';
import { clash } from '../setting/clash';
import type { Job } from '../util/job';
import { allOf, capital } from '../util/words';

/** More clues than this make a list that explains nothing. */
const MOST_NAMED = 12;

/** A sentence that names the clues which leave a puzzle without a solution. None under fog, which they may lie in. */
export function* whyUnsolvable(puzzle: Puzzle): Job<string[]> {
  const clues = puzzle.fog ? [] : ((yield* clash(draftOf(puzzle)))?.clues ?? []);
  if (!clues.length || clues.length > MOST_NAMED) return [];
  const named = capital(allOf(clues.map(({ text }) => text)));
  return [`${named} cannot ${clues.length > 1 ? 'be kept together' : 'be kept'}.`];
}
