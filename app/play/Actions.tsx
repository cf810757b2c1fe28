import { BookOpen, Check, Flag, Lightbulb, Redo2, Undo2 } from 'lucide-react';
import { memo } from 'react';
import { useStore } from 'zustand';
import type { GameStore } from '../game/game';
import { keepFocus } from '../input/Keypad';
import { Button } from '../ui/Button';
import { repeatable } from '../ui/double-taps';
import { check } from './coach/check';
import { hint } from './coach/hint';
import type { Topic } from './coach/message';
import { solve } from './coach/solve';
import styles from './PlayArea.module.css';

interface Props {
  game: GameStore;
  /** Left out where no help is on offer. */
  raise?: (topic: Topic) => void;
  /** The board is showing something other than the game, so an undo would go unseen. */
  locked: boolean;
  /** On a small screen the panels take the pad's place while this is on. */
  reading: boolean;
  setReading?: (reading: boolean) => void;
}

export const Actions = memo(function Actions({ game, raise, locked, reading, setReading }: Props) {
  const { undo, redo } = game.getState();
  const canUndo = useStore(game, ({ cursor }) => cursor > 0);
  const canRedo = useStore(game, ({ cursor, moves }) => cursor < moves.length);
  const action = { className: styles.action, onMouseDown: keepFocus };
  return (
    <div className={styles.actions}>
      <Button {...action} {...repeatable()} icon={Undo2} disabled={locked || !canUndo} onClick={undo}>
        Undo
      </Button>
      <Button {...action} {...repeatable()} icon={Redo2} disabled={locked || !canRedo} onClick={redo}>
        Redo
      </Button>
      {raise && (
        <>
          <Button {...action} icon={Lightbulb} aria-keyshortcuts="H" onClick={() => raise(hint)}>
            Hint
          </Button>
          <Button {...action} icon={Check} onClick={() => raise(check)}>
            Check
          </Button>
          <Button {...action} icon={Flag} onClick={() => raise(solve)}>
            Solve
          </Button>
        </>
      )}
      {setReading && (
        <Button
          {...action}
          {...repeatable()}
          data-panels
          icon={BookOpen}
          aria-pressed={reading}
          onClick={() => setReading(!reading)}
        >
          Rules
        </Button>
      )}
    </div>
  );
});
