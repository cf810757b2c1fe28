import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Fact } from '../../src/puzzle/facts';
import { afterMoves, type Position } from '../../src/puzzle/position';
import { useRunningClock } from '../game/clock';
import { createGame } from '../game/game';
import type { Selection } from '../input/selection';
import type { Tool } from '../input/tools';
import { PlayArea } from '../play/PlayArea';
import { createPlayStores } from '../play/stores';
import { Button } from '../ui/Button';
import { judge, type Goal, type Verdict } from './goal';
import styles from './learn.module.css';
import type { Step } from './steps';

const TOOLS: Partial<Record<Goal['type'], Tool>> = { arrow: 'link', shape: 'cage' };

const withNotes = (position: Position, notes: Fact[] = []) =>
  afterMoves(position, [notes.map((note) => ({ note }))]);

/** The step's own notes are not a move, so undo leaves them. */
function storesFor({ puzzle, notes, goal }: Step) {
  const game = createGame(puzzle);
  game.setState(({ position }) => ({ position: withNotes(position, notes) }));
  // The lesson has its own last words, which a card would cover.
  return createPlayStores(game, { tool: TOOLS[goal.type], finale: { brief: true } });
}

interface Next {
  label: string;
  go: () => void;
}

function Panel({ step, verdict, next }: { step: Step; verdict: Verdict; next: Next }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const onward = useRef<HTMLButtonElement>(null);
  const passed = verdict === 'right';
  useEffect(() => (passed ? onward : heading).current?.focus(), [passed]);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls on a phone, so keys must reach it.
    <section className={styles.panel} data-verdict={verdict} aria-label="Lesson" tabIndex={0}>
      <h2 ref={heading} tabIndex={-1}>
        {step.title}
      </h2>
      <p className={styles.text}>{step.text}</p>
      <p className={styles.task}>{step.task}</p>
      <div className={styles.reply}>
        <p aria-live="polite">
          {{ waiting: '', wrong: `Not yet. ${step.nudge}`, right: step.praise }[verdict]}
        </p>
        {passed && (
          <Button ref={onward} variant="primary" onClick={next.go}>
            {next.label}
          </Button>
        )}
      </div>
    </section>
  );
}

/** One step of the tutorial, on a game of its own that is not saved. */
export function StepView({ step, header, next }: { step: Step; header: ReactNode; next: Next }) {
  const { goal, lit, reward } = step;
  const [stores] = useState(() => storesFor(step));
  const { game } = stores;
  const [selection, setSelection] = useState<Selection>([]);
  const position = useStore(game, (state) => state.position);
  const verdict = useStore(game, (state) => judge(goal, state, selection));
  const passed = verdict === 'right';
  const rewarded = useMemo(() => reward && withNotes(position, reward), [position, reward]);
  useRunningClock(game);
  return (
    <PlayArea
      stores={stores}
      header={header}
      lesson={{
        panel: <Panel step={step} verdict={verdict} next={next} />,
        lit: passed ? undefined : lit,
        preview: passed ? rewarded : undefined,
        pad: goal.type !== 'select',
        help: goal.type === 'solve',
        onSelect: passed ? undefined : setSelection,
      }}
    />
  );
}
