import { Redirect } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { cameFrom } from '../course/offer';
import { hasPractice, LESSON_IDS, OUTLINE, isLessonId, type LessonId } from '../course/outline';
import { startSuggestion } from '../course/suggestion';
import { meetTools, toolsToMake } from '../course/tools';
import { changeSettings } from '../settings/settings';
import { ScreenHeader } from '../shell/ScreenHeader';
import { saveProgress, useProgress, loadProgress } from '../storage/course';
import { useLoaded } from '../ui/use-loaded';
import { Contents } from './Contents';
import { ExerciseView } from './ExerciseView';
import { STEPS, progressId, stepsDone } from './lessons';
import { isExercise } from './lessons/step';
import styles from './LearnScreen.module.css';
import type { Way } from './Panel';
import { Practice } from './Practice';
import { PuzzleView } from './PuzzleView';

/** Every page of a visit keeps the way back. */
const wayTo = (label: string, path: string): Way => ({
  label,
  go: () => navigate(`/learn${path}`, { state: { from: cameFrom() } }),
});

function wayBack() {
  const to = cameFrom();
  return to ? { to, label: to.startsWith('/play/') ? 'Back to the puzzle' : 'Back' } : undefined;
}

function wayOnFrom(lesson: LessonId): Way {
  const back = wayBack();
  if (back) return { label: back.label, go: () => navigate(back.to) };
  const next = LESSON_IDS.at(LESSON_IDS.indexOf(lesson) + 1);
  return next ? wayTo('Next lesson', `/${next}`) : wayTo('All lessons', '');
}

function waysAtEnd(lesson: LessonId): Way[] {
  const onward = wayOnFrom(lesson);
  if (hasPractice(lesson)) return [wayTo('Practise', `/${lesson}/practice`), onward];
  return lesson === 'start' && !cameFrom()
    ? [onward, { label: 'Play a puzzle', go: () => void startSuggestion() }]
    : [onward];
}

/** `page` is a step's number, its technique, or `practice`. Without one, the lesson opens where the player left off. */
function LessonScreen({ lesson, page }: { lesson: LessonId; page?: string }) {
  const { title } = OUTLINE[lesson];
  const steps = STEPS[lesson];
  const done = stepsDone(useProgress(), lesson);
  const current = steps.findIndex((_, n) => page === `${n + 1}`);
  const practising = page === 'practice' && hasPractice(lesson);
  if (current < 0 && !practising) {
    const taught = steps.findIndex((step) => page && isExercise(step) && step.technique === page);
    const to = `/learn/${lesson}/${taught + 1 || done.indexOf(false) + 1 || 1}`;
    return <Redirect to={to} state={{ from: cameFrom() }} replace />;
  }

  const header = (
    <ScreenHeader puzzle={{ title, setter: '' }} back={wayBack() ?? { to: '/learn', label: 'All lessons' }}>
      <title>{`${title} · Pigeon Cage`}</title>
      <nav aria-label="Steps" className={styles.steps}>
        {steps.map((step, n) => (
          <button
            key={step.id}
            type="button"
            title={step.title}
            aria-label={`Step ${n + 1}: ${step.title}${done[n] ? ', done' : ''}`}
            aria-current={n === current ? 'step' : undefined}
            data-done={done[n]}
            onClick={wayTo('', `/${lesson}/${n + 1}`).go}
          />
        ))}
      </nav>
    </ScreenHeader>
  );
  if (practising) return <Practice key={lesson} lesson={lesson} header={header} onward={wayOnFrom(lesson)} />;

  const step = steps[current];
  const id = progressId(lesson, step);
  const ways = current + 1 < steps.length ? [wayTo('Next', `/${lesson}/${current + 2}`)] : waysAtEnd(lesson);
  if (!isExercise(step)) {
    const onMet = () => changeSettings({ offerTutorial: false });
    return <PuzzleView key={id} id={id} step={step} header={header} ways={ways} onMet={onMet} />;
  }
  const onMet = () => {
    saveProgress(id, { done: true });
    meetTools(toolsToMake(step.goal.wanted));
  };
  return (
    <ExerciseView key={id} exercise={step} header={header} ways={ways} done={done[current]} onMet={onMet} />
  );
}

export function LearnScreen({ lesson, page }: { lesson?: string; page?: string }) {
  if (useLoaded(loadProgress).pending) return null;
  if (!lesson) return <Contents />;
  return isLessonId(lesson) ? <LessonScreen lesson={lesson} page={page} /> : <Redirect to="/learn" replace />;
}
