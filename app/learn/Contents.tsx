import { Check } from 'lucide-react';
import { Link } from 'wouter';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import { Thumbnail } from '../board/Thumbnail';
import { LESSON_IDS, OUTLINE, type Chapter, type LessonId } from '../course/outline';
import { KIND_BLURBS } from '../library/catalogue';
import { Page } from '../shell/ScreenHeader';
import { useProgress } from '../storage/course';
import { LinkButton } from '../ui/Button';
import styles from './Contents.module.css';
import { STEPS, stepsDone } from './lessons';

const CHAPTERS: [Chapter, title: string, blurb: string][] = [
  ['start', 'The five-minute start', 'The rule of Pigeon Cage, on a real board.'],
  ['pigeon', KIND_NAMES.pigeon, 'Take them in order: the early ones are the way into any puzzle.'],
  ['shapes', KIND_NAMES.shapes, KIND_BLURBS.shapes],
  ['hidden-pigeon', KIND_NAMES['hidden-pigeon'], KIND_BLURBS['hidden-pigeon']],
  ['any-cage', 'Going further', 'For the harder puzzles of every kind.'],
  ['sudoku', 'Plain sudoku', 'What the cages leave to rows, columns and boxes.'],
  ['break-in', 'Break-ins', 'How puzzles with arrows, lines and dots open.'],
];

function LessonLink({ lesson, number }: { lesson: LessonId; number: number }) {
  const done = stepsDone(useProgress(), lesson);
  const count = done.filter(Boolean).length;
  const finished = count === done.length;
  return (
    <Link to={`/learn/${lesson}`} className={styles.lesson} data-done={finished}>
      <span className={styles.number} aria-hidden>
        {finished ? <Check /> : number}
      </span>
      {OUTLINE[lesson].title}
      {finished ? (
        <span className="visually-hidden">, done</span>
      ) : (
        count > 0 && <small>{` ${count} of ${done.length}`}</small>
      )}
    </Link>
  );
}

/** Every lesson, under the one to take next. */
export function Contents() {
  const progress = useProgress();
  const left = LESSON_IDS.filter((lesson) => stepsDone(progress, lesson).includes(false));
  const next = left.at(0);
  const begun = LESSON_IDS.some((lesson) => stepsDone(progress, lesson).includes(true));
  const done = LESSON_IDS.length - left.length;
  return (
    <Page title="Learn">
      <section className={styles.next} aria-label="Progress">
        <div>
          <h2>{next ? OUTLINE[next].title : 'You have finished the course'}</h2>
          <p>
            {begun
              ? `${done} of ${LESSON_IDS.length} lessons done.`
              : 'Learn the rule, then one technique at a time, each with positions to practise on.'}
          </p>
          {begun && <progress aria-label="Lessons done" value={done} max={LESSON_IDS.length} />}
          <LinkButton variant="primary" to={next ? `/learn/${next}` : '/'}>
            {next ? (begun ? 'Go on' : 'Start') : 'Choose a puzzle'}
          </LinkButton>
        </div>
        <Thumbnail puzzle={STEPS[next ?? 'start'][0].puzzle} />
      </section>
      {CHAPTERS.map(([chapter, title, blurb]) => (
        <section key={chapter} className={styles.chapter} aria-label={title}>
          <h2>{title}</h2>
          <p>{blurb}</p>
          <ol>
            {LESSON_IDS.filter((lesson) => OUTLINE[lesson].chapter === chapter).map((lesson, n) => (
              <li key={lesson}>
                <LessonLink lesson={lesson} number={n + 1} />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </Page>
  );
}
