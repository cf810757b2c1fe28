import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import styles from './MoreDialog.module.css';
import { switchTo } from './session';
import { MORE_TOOLS, TOOLS } from './tools';
import type { EditorState, Update } from './tools/tool';

interface Props {
  state: EditorState;
  act: (update: Update) => void;
  onClose: () => void;
}

/** All that has no place in the row of tools. */
export function MoreDialog({ state, act, onClose }: Props) {
  function choose(update: Update) {
    act(update);
    onClose();
  }
  return (
    <Dialog wide title="More tools" onClose={onClose}>
      <div className={styles.choices}>
        {MORE_TOOLS.map((name) => (
          <Button
            key={name}
            icon={TOOLS[name].icon}
            aria-keyshortcuts={TOOLS[name].key}
            onClick={() => choose(switchTo(state, name))}
          >
            {TOOLS[name].name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
