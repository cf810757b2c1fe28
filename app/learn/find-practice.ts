import { KINDS, LEVELS } from '../../src/puzzle/puzzle';
import { seededRandom } from '../../src/util/random';
import { OUTLINE, type LessonId } from '../course/outline';
import { ask } from '../engine/client';
import { loadLibrary, type Graded } from '../library/catalogue';
import { titleOf } from '../ui/title';
import { taskOf } from './goal';
import { noting } from './lessons/shorthand';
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
    ({ kind, shelf }) => shelf === 'classic' && (kind === chapter || !KINDS.some((own) => own === chapter)),
  );
  const rank = ({ id, level }: Graded) => (seen.has(id) ? LEVELS.length : LEVELS.indexOf(level));
  const puzzles = seededRandom(seed)
    .shuffled(suited)
    .sort((a, b) => rank(a) - rank(b));
  for (const { id, puzzle } of puzzles) {
    const found = await ask('practiceIn', [puzzle, techniques, seed], { signal });
    seen.add(id);
    if (!found) continue;
    const { position, step, wanted, any, spare } = found;
    const goal = { wanted: [...wanted, ...noting(...spare)], any };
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
      reward: wanted.flatMap((change) => ('note' in change ? change.note : [])),
      why: step.why,
    };
  }
  return undefined;
}
