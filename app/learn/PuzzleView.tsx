import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { useStore } from 'zustand';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { useRunningClock } from '../game/clock';
import { createGame } from '../game/game';
import { replay } from '../game/history';
import { PlayArea } from '../play/PlayArea';
import { createPlayStores } from '../play/stores';
import { saveProgress, useProgress } from '../storage/course';
import { entrySchema, isClockEntry } from '../storage/entry-schema';
import type { Step } from './lessons/step';
import { Panel, WayButtons, type Way } from './Panel';

/** The game is kept with the course's progress, so it has no card in the gallery and no part in the statistics. */
function resume(id: string, puzzle: Puzzle) {
  const stored = useProgress.getState()[id]?.entries;
  let entries = v.is(v.array(entrySchema(puzzle)), stored) ? stored : [];
  const game = createGame(puzzle, (entry, { solved }) => {
    // A tab that is only looked at must not write its older board over another's.
    if (isClockEntry(entry)) return;
    entries = [...entries, entry];
    saveProgress(id, { done: solved, entries });
  });
  game.setState(replay(puzzle, entries));
  // The lesson has its own last words, which a card would cover.
  return createPlayStores(game, { finale: { brief: true } });
}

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
  const [stores] = useState(() => resume(id, step.puzzle));
  const solved = useStore(stores.game, (game) => game.solved);
  useRunningClock(stores.game);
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
