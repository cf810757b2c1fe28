import type { Job } from '../util/job';
import { seededRandom } from '../util/random';
import { HUMAN_LEVELS, KIND_NAMES } from '../puzzle/catalogue';
import { KINDS, type HumanLevel, type Kind, type Puzzle } from '../puzzle/puzzle';
import { attempt } from './attempt';
import { recipesFor } from './recipes';

export const SETTER = 'Pigeon Cage';

export const MAX_SEED = 2 ** 32 - 1;

/** Spreads the kinds and levels over the seeds, so that one seed does not start them all from the same grid. */
const STRIDE = 0x9e3779b1;

/** A new puzzle, the same on every machine for a kind, a level and a whole number from 0 to `MAX_SEED`. */
export function* generate(kind: Kind, level: HumanLevel, seed: number): Job<Puzzle> {
  const stream = KINDS.indexOf(kind) * HUMAN_LEVELS.length + HUMAN_LEVELS.indexOf(level);
  const random = seededRandom(seed ^ Math.imul(stream, STRIDE));
  const recipes = recipesFor(kind, level);
  for (;;) {
    const puzzle = yield* attempt(random.pick(recipes), random);
    if (puzzle) return { ...puzzle, title: `${KIND_NAMES[kind]}, ${level} no. ${seed}`, setter: SETTER };
  }
}
