// What the course and the statistics ask.
import { compiled, inForce } from '../checking/in-force';
import { BREAK_INS } from '../hints/break-in';
import { LADDER } from '../hints/deductions';
import { grade } from '../hints/grade';
import { WHAT_IF } from '../hints/what-if';
import * as practice from '../practice/objection';
import * as positions from '../practice/position';
import { HUMAN_LEVELS } from '../puzzle/catalogue';
import type { HumanLevel, Puzzle } from '../puzzle/puzzle';
import type { Job } from '../util/job';

export const objectionTo = compiled(practice.objectionTo);
export const practiceIn = compiled(positions.practiceIn);

/** What players call each technique, by its id. */
export const techniqueNames = (): Partial<Record<string, string>> =>
  Object.fromEntries([...LADDER, ...BREAK_INS, WHAT_IF].map(({ technique, name }) => [technique, name]));

/** Nothing, if the hints' techniques do not finish the puzzle. */
export function* levelOf(puzzle: Puzzle): Job<HumanLevel | undefined> {
  const { solved, level } = yield* grade(inForce(puzzle));
  return solved ? HUMAN_LEVELS.find((own) => own === level) : undefined;
}
