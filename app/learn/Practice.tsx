import { useCallback, useState, type ReactNode } from 'react';
import type { LessonId } from '../course/outline';
import { Button, LinkButton } from '../ui/Button';
import { Interlude } from '../ui/Interlude';
import { useLoaded } from '../ui/use-loaded';
import { ExerciseView } from './ExerciseView';
import { findPractice } from './find-practice';
import type { Exercise } from './lessons/step';
import type { Way } from './Panel';

interface Props {
  lesson: LessonId;
  header: ReactNode;
  onward: Way;
}

function Round({ lesson, header, onward, onAnother }: Props & { onAnother: () => void }) {
  const {
    value: exercise,
    pending,
    error,
  } = useLoaded<Exercise | undefined>(useCallback(({ signal }) => findPractice(lesson, signal), [lesson]));
  if (exercise)
    return (
      <ExerciseView
        exercise={exercise}
        header={header}
        ways={[onward, { label: 'Another', go: onAnother }]}
      />
    );
  const [title, text] = pending
    ? ['Finding a position…', 'It comes from the solve of a real puzzle.']
    : [
        'No position was found',
        error
          ? 'Check your connection, then reload.'
          : 'This technique is too rare in the library’s puzzles.',
      ];
  return (
    <Interlude title={title} text={text}>
      <LinkButton to="/learn">All lessons</LinkButton>
      <Button onClick={onward.go}>{onward.label}</Button>
    </Interlude>
  );
}

/** One fresh position after another. */
export function Practice(props: Props) {
  const [round, setRound] = useState(0);
  return <Round key={round} {...props} onAnother={() => setRound(round + 1)} />;
}
