import { KINDS, LEVELS } from '../../src/puzzle/puzzle';
import { seededRandom } from '../../src/util/random';
import { OUTLINE, type LessonId } from '../course/outline';
import { ask } from '../engine/client';
import { loadLibrary } from '../library/catalogue';
import { titleOf } from '../ui/title';
import { taskOf } from './goal';
import type { Exercise } from './lessons/step';

/** The puzzles that have been looked through for each lesson, so that the next position comes from another. */
const lookedAt = new Map<LessonId, Set<string>>();

/** A position from the solve of a library puzzle, the easier ones first, where the lesson's technique comes next. */
export async function findPractice(lesson: LessonId, signal: AbortSignal): Promise<Exercise | undefined> {
  const { chapter, techniques } = OUTLINE[lesson];
  const seed = Math.floor(Math.random() * 1e9);
  const seen = lookedAt.get(lesson) ?? new Set();
  lookedAt.set(lesson, seen);
  const suited = (await loadLibrary()).filter(
    ({ kind }) => kind === chapter || !KINDS.some((own) => own === chapter),
  );
  const puzzles = seededRandom(seed)
    .shuffled(suited)
    .sort(
      (a, b) =>
        Number(seen.has(a.id)) - Number(seen.has(b.id)) ||
        (seen.has(a.id) ? 0 : LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level)),
    );
  for (const { id, puzzle, level } of puzzles) {
    const found = await ask('practiceIn', [puzzle, level, techniques, seed], { signal });
    seen.add(id);
    if (!found) continue;
    const { position, step, wanted, any } = found;
    const goal = { wanted, any };
    return {
      title: step.name,
      puzzle,
      position,
      text: `From “${titleOf(puzzle)}”. ${step.look}`,
      task: taskOf(puzzle, goal),
      goal,
      lit: step.where,
      nudge: step.idea,
      praise: step.text,
      why: step.why,
    };
  }
  return undefined;
}
