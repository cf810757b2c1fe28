import { KINDS, LEVELS } from '../../src/puzzle/puzzle';
import { seededRandom } from '../../src/util/random';
import { OUTLINE, type LessonId } from '../course/outline';
import { ask } from '../engine/client';
import { loadLibrary, type Graded } from '../library/catalogue';
import { titleOf } from '../ui/title';
import { taskOf } from './goal';
import { noting } from './lessons/shorthand';
import type { Exercise } from './lessons/step';

/** For each lesson, the puzzles that have been looked through, and whether each gave a position. */
const lookedAt = new Map<LessonId, Map<string, boolean>>();

/** The lesson's own kind first, and of those the easier that have not been used yet. */
async function puzzlesFor(lesson: LessonId, gave: Map<string, boolean>, seed: number): Promise<Graded[]> {
  const ownKind = KINDS.find((kind) => kind === OUTLINE[lesson].chapter);
  const isOther = ({ kind }: Graded) => Number(kind !== (ownKind ?? kind));
  const rank = ({ id, level }: Graded) => (gave.has(id) ? LEVELS.length : LEVELS.indexOf(level));
  const suited = (await loadLibrary()).filter(
    ({ id, shelf }) => shelf === 'classic' && gave.get(id) !== false,
  );
  return seededRandom(seed)
    .shuffled(suited)
    .sort((a, b) => isOther(a) - isOther(b) || rank(a) - rank(b));
}

/** A position from the solve of a library puzzle, where one of the lesson's techniques comes next. */
export async function findPractice(lesson: LessonId, signal: AbortSignal): Promise<Exercise | undefined> {
  const seed = Math.floor(Math.random() * 1e9);
  const gave = lookedAt.get(lesson) ?? new Map<string, boolean>();
  lookedAt.set(lesson, gave);
  for (const { id, puzzle } of await puzzlesFor(lesson, gave, seed)) {
    const found = await ask('practiceIn', [puzzle, OUTLINE[lesson].techniques, seed], { signal });
    gave.set(id, !!found);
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
