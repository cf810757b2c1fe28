import { compile } from '../../src/problem/compile';
import type { Fact } from '../../src/puzzle/facts';
import { afterMoves, startPosition, type Change } from '../../src/puzzle/position';
import { KINDS, LEVELS, type Puzzle } from '../../src/puzzle/puzzle';
import type { Solution } from '../../src/puzzle/solution';
import { completes } from '../../src/puzzle/truth';
import { seededRandom } from '../../src/util/random';
import type { Answer } from '../../src/worker/api';
import { LESSON_IDS, OUTLINE, type LessonId } from '../course/outline';
import { ask } from '../engine/client';
import { loadLibrary, titleOf, type Graded } from '../library/catalogue';
import { isMade, noteOf, taskOf } from './goal';
import { STEPS } from './lessons';
import { isExercise, type Exercise, type Goal } from './lessons/step';

/** For each lesson, the puzzles that have been looked through, and whether each gave a position. */
const lookedAt = new Map<LessonId, Map<string, boolean>>();

/** Those of the lesson's own kind, if it has one: first the easier that have not been used yet. */
async function puzzlesFor(lesson: LessonId, gave: Map<string, boolean>, seed: number): Promise<Graded[]> {
  const ownKind = KINDS.find((kind) => kind === OUTLINE[lesson].chapter);
  const rank = ({ id, level }: Graded) => (gave.has(id) ? LEVELS.length : LEVELS.indexOf(level));
  const suited = (await loadLibrary()).filter(
    ({ id, shelf, kind }) => shelf === 'classic' && kind === (ownKind ?? kind) && gave.get(id) !== false,
  );
  return seededRandom(seed)
    .shuffled(suited)
    .sort((a, b) => rank(a) - rank(b));
}

/** A note of each exercise up to the end of the lesson, in its own chapter and in the first steps. */
export const notesShownBy = (lesson: LessonId): Fact[] =>
  LESSON_IDS.slice(0, LESSON_IDS.indexOf(lesson) + 1)
    .filter((id) => ['start', OUTLINE[lesson].chapter].includes(OUTLINE[id].chapter))
    .flatMap((id) => STEPS[id].filter(isExercise))
    .flatMap(({ goal }) => noteOf(goal) ?? []);

/** Where one answer is enough, any true one will do. A list must be whole, and may lose any sum that is false. */
export function goalOf(
  puzzle: Puzzle,
  { wanted, any, spare, solutions }: NonNullable<Answer<'practiceIn'>>,
): Goal {
  const blank = startPosition(puzzle);
  const holds = (change: Change, solution: Solution) =>
    completes(compile(puzzle), afterMoves(blank, [[change]]), solution);
  const isTrue = (change: Change) => solutions.every((solution) => holds(change, solution));
  const spared = afterMoves(blank, [spare]);
  const isSpare = (change: Change) =>
    'erase' in change ? !solutions.some((own) => holds({ note: change.erase }, own)) : isMade(spared, change);
  return { wanted, any, isAlsoRight: any ? isTrue : isSpare };
}

/** A position from the solve of a library puzzle, where one of the lesson's techniques comes next. */
export async function findPractice(lesson: LessonId, signal: AbortSignal): Promise<Exercise | undefined> {
  const seed = Math.floor(Math.random() * 1e9);
  const gave = lookedAt.get(lesson) ?? new Map<string, boolean>();
  lookedAt.set(lesson, gave);
  // The lesson's techniques take turns to lead, or a common one would crowd out the rest.
  const { techniques } = OUTLINE[lesson];
  const turn = [...gave.values()].filter(Boolean).length % techniques.length;
  const inTurn = [...techniques.slice(turn), ...techniques.slice(0, turn)];
  for (const { id, puzzle } of await puzzlesFor(lesson, gave, seed)) {
    const found = await ask('practiceIn', [puzzle, inTurn, notesShownBy(lesson), seed], {
      signal,
    });
    gave.set(id, !!found);
    if (!found) continue;
    const { position, step, wanted } = found;
    const goal = goalOf(puzzle, found);
    return {
      title: step.name,
      puzzle,
      position,
      text: `From “${titleOf(puzzle)}”. ${step.look}`,
      task: taskOf(puzzle, goal),
      goal,
      lit: step.where,
      answerLit: step.because,
      nudge: step.idea,
      praise: step.text,
      reward: wanted.flatMap((change) => ('note' in change ? change.note : [])),
      why: step.why,
    };
  }
  return undefined;
}
