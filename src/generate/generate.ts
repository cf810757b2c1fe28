import type { Job } from '../util/job';
import { seededRandom } from '../util/random';
import { HUMAN_LEVELS, KIND_NAMES } from '../puzzle/catalogue';
import { KINDS, type HumanLevel, type Kind, type Puzzle } from '../puzzle/puzzle';
import { problemWith, type Wishes } from '../puzzle/wishes';
import { attempt, type Made } from './attempt';
import { cagesFor, recipeFor } from './recipes';

export const SETTER = 'Pigeon Cage';

export const MAX_SEED = 2 ** 32 - 1;

/** Spreads the kinds and levels over the seeds, so that one seed does not start them all from the same grid. */
const STRIDE = 0x9e3779b1;

/** As `generate`, with the shape of the puzzle's path. */
export function* make(kind: Kind, level: HumanLevel, seed: number, wishes: Wishes = {}): Job<Made> {
  const problem = problemWith(kind, level, wishes);
  if (problem) throw new Error(problem);
  const stream = KINDS.indexOf(kind) * HUMAN_LEVELS.length + HUMAN_LEVELS.indexOf(level);
  const random = seededRandom(seed ^ Math.imul(stream, STRIDE));
  const choices = cagesFor(kind, level, wishes);
  const title = `${KIND_NAMES[kind]}, ${level} no. ${seed}`;
  for (;;) {
    const made = yield* attempt(recipeFor(kind, level, random.pick(choices), wishes), random);
    if (made) return { ...made, puzzle: { ...made.puzzle, title, setter: SETTER } };
  }
}

/** A new puzzle, the same on every machine for a kind, a level, wishes, and a whole number from 0 to `MAX_SEED`. */
export function* generate(kind: Kind, level: HumanLevel, seed: number, wishes: Wishes = {}): Job<Puzzle> {
  return (yield* make(kind, level, seed, wishes)).puzzle;
}
