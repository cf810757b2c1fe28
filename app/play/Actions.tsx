import {
  BookOpen,
  Check,
  CheckCheck,
  Flag,
  GitBranch,
  Lightbulb,
  Trash2,
  Redo2,
  Table,
  Undo2,
} from 'lucide-react';
import { memo } from 'react';
import { useStore } from 'zustand';
import { jotsOf } from '../../src/puzzle/jottings';
import { hasMet } from '../course/tools';
import { canRedo, canUndo, type GameStore } from '../game/game';
import { keepFocus } from '../input/Keypad';
import { useSettings } from '../settings/settings';
import { useProgress } from '../storage/course';
import { Button } from '../ui/Button';
import { repeatable } from '../ui/double-taps';
import { check } from './coach/check';
import { hint } from './coach/hint';
import type { Topic } from './coach/message';
import { solve } from './coach/solve';
import { dropTrial, keepTrial, tryCase } from './coach/trial';
import styles from './PlayArea.module.css';

export const TRIAL_ACTIONS = [
  { label: 'Try', about: 'Try a case', key: 'T', icon: GitBranch, topic: tryCase },
  { label: 'Keep', about: 'Keep the trial', key: 'F', icon: CheckCheck, topic: keepTrial },
  { label: 'Drop', about: 'Drop the trial', key: 'Q', icon: Trash2, topic: dropTrial },
];

const PANELS = [
  { id: 'ledger', label: 'Ledger', icon: Table },
  { id: 'rules', label: 'Rules', icon: BookOpen },
];

interface Props {
  game: GameStore;
  raise: (topic: Topic) => void;
  /** The board is showing something other than the game, so an undo would go unseen. */
  locked: boolean;
  /** On a small screen the panels take the pad's place while this is on. */
  reading: boolean;
  /** The ledger has no button until the player has met it. */
  fewTools?: boolean;
  setReading?: (reading: boolean) => void;
  panel: string;
  setPanel: (panel: string) => void;
}

export const Actions = memo(function Actions({
  game,
  raise,
  locked,
  fewTools,
  reading,
  setReading,
  panel,
  setPanel,
}: Props) {
  const { undo, redo } = game.getState();
  const undoable = useStore(game, canUndo);
  const redoable = useStore(game, canRedo);
  const trying = useStore(game, ({ jottings }) => jotsOf(jottings, 'trial').length > 0);
  const moreTools = useSettings((settings) => settings.moreTools);
  const hasLoops = useStore(game, ({ puzzle }) => puzzle.rules.some(({ kind }) => kind === 'pigeon'));
  const knowsLedger = useProgress((progress) => !fewTools || hasMet(progress, 'ledger'));
  const shortcuts = PANELS.filter(({ id }) => (hasLoops && knowsLedger) || id !== 'ledger');
  const action = { className: styles.action, onMouseDown: keepFocus };
  return (
    <div className={styles.actions}>
      <Button {...action} {...repeatable()} icon={Undo2} disabled={locked || !undoable} onClick={undo}>
        Undo
      </Button>
      <Button {...action} {...repeatable()} icon={Redo2} disabled={locked || !redoable} onClick={redo}>
        Redo
      </Button>
      <Button {...action} icon={Lightbulb} aria-keyshortcuts="H" onClick={() => raise(hint)}>
        Hint
      </Button>
      <Button {...action} icon={Check} onClick={() => raise(check)}>
        Check
      </Button>
      {!trying && (
        <Button {...action} icon={Flag} onClick={() => raise(solve)}>
          Solve
        </Button>
      )}
      {TRIAL_ACTIONS.slice(0, trying ? undefined : Number(moreTools)).map(
        ({ label, about, key, icon, topic }) => (
          <Button
            key={key}
            {...action}
            data-trial={trying}
            icon={icon}
            title={`${about} (${key})`}
            aria-keyshortcuts={key}
            disabled={locked}
            onClick={() => raise(topic)}
          >
            {label}
          </Button>
        ),
      )}
      {setReading &&
        shortcuts.map(({ id, label, icon }) => {
          // Rules stands for every panel that has no button of its own.
          const isCurrent = (id === 'ledger') === (panel === 'ledger');
          return (
            <Button
              key={id}
              {...action}
              {...repeatable(id)}
              data-panels
              icon={icon}
              aria-pressed={reading && isCurrent}
              onClick={() => {
                if (!isCurrent) setPanel(id);
                setReading(!(reading && isCurrent));
              }}
            >
              {label}
            </Button>
          );
        })}
    </div>
  );
});
