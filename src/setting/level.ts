import type { Job } from '../core/job';
import { knowledgeOf } from '../core/knowledge/learn';
import { climb } from '../hints/grade';
import { startPosition } from '../puzzle/position';
import type { Level, Puzzle } from '../puzzle/puzzle';

/** How hard it is to find the digits. A drawing that stays ambiguous is another matter, and has its own warning. */
export function* levelOf(puzzle: Puzzle): Job<Level> {
  const knowledge = knowledgeOf(puzzle, startPosition(puzzle));
  const { level } = yield* climb(knowledge, 'expert');
  return knowledge.digits.includes(0) ? 'search' : level;
}
