import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { resumeLesson } from '../course/lesson-game';
import { useRunningClock } from '../game/clock';
import { PlayArea } from '../play/PlayArea';
import { createPlayStores } from '../play/stores';
import type { Step } from './lessons/step';
import { Panel, WayButtons, type Way } from './Panel';

interface Props {
  /** That of its stored progress. */
  id: string;
  step: Step;
  header: ReactNode;
  onMet: () => void;
  ways: Way[];
}

/** A step that is a whole puzzle, played as any game is. */
export function PuzzleView({ id, step, header, onMet, ways }: Props) {
  const [{ game, follow }] = useState(() => resumeLesson(id, step.puzzle));
  // The lesson has its own last words, which a card would cover.
  const [stores] = useState(() => createPlayStores(game, { brief: true }));
  useEffect(follow, [follow]);
  const solved = useStore(game, (state) => state.solved);
  useRunningClock(game);
  const meet = useEffectEvent(onMet);
  useEffect(() => {
    if (solved) meet();
  }, [solved]);
  const panel = (
    <Panel step={step} state={solved ? 'right' : 'waiting'} reply={solved ? step.praise : ''}>
      {solved && <WayButtons ways={ways} />}
    </Panel>
  );
  return <PlayArea stores={stores} header={header} lesson={{ panel, pad: !solved }} />;
}
