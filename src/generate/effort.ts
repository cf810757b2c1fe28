// The other half of a grade: not how hard the hardest step is, but how much there is to follow.
import { cagesOf } from '../puzzle/cages';
import { HUMAN_LEVELS, type Effort } from '../puzzle/catalogue';
import { cluesOf } from '../puzzle/clues';
import type { Problem } from '../puzzle/problem';
import type { HumanLevel } from '../puzzle/puzzle';
import { aimsFor } from './aims';
import { wordsOf, type Stride } from './path';

/** There is a scale only for loops and for Cage Shapes. */
export function effortOf(problem: Problem, path: readonly Stride[]): Effort | undefined {
  const kind = (['pigeon', 'shapes'] as const).find((own) =>
    cagesOf(problem).some((cage) => cage.kind === own),
  );
  const words = wordsOf(path);
  if (!kind) return undefined;
  const fits = (level: HumanLevel) => words <= aimsFor(kind, level, cluesOf(problem).length > 0).words.most;
  return { words, level: HUMAN_LEVELS.find(fits) ?? 'expert' };
}
