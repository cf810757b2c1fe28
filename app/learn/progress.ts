import type { LessonId } from '../course/outline';
import type { Progress } from '../storage/course';
import { STEPS } from './lessons';
import type { Step } from './lessons/step';

export const progressId = (lesson: LessonId, step: Step): string => `${lesson}/${step.id}`;

/** Whether each of the lesson's steps is done. */
export const stepsDone = (progress: Progress, lesson: LessonId): boolean[] =>
  STEPS[lesson].map((step) => !!progress[progressId(lesson, step)]?.done);
