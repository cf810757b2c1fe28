import { Redirect } from 'wouter';
import { isLessonId } from '../course/outline';
import { loadProgress } from '../storage/course';
import { useLoaded } from '../ui/use-loaded';
import { Contents } from './Contents';
import { LessonScreen } from './LessonScreen';

export function LearnScreen({ lesson, page }: { lesson?: string; page?: string }) {
  if (useLoaded(loadProgress).pending) return null;
  if (!lesson) return <Contents />;
  return isLessonId(lesson) ? <LessonScreen lesson={lesson} page={page} /> : <Redirect to="/learn" replace />;
}
