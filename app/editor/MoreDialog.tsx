import type { Gesture } from '../../src/kinds/parts/kind';
import { CLUE_KINDS, type AnyKind } from '../../src/kinds/registry';
import { unique } from '../../src/util/lists';
import { Swatch } from '../board/Swatch';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import styles from './MoreDialog.module.css';
import { switchTo } from './session';
import { MORE_TOOLS, TOOLS } from './tools';
import { alike, toggling } from './tools/clue-gestures';
import type { EditorState, Update } from './tools/tool';

interface Props {
  state: EditorState;
  act: (update: Update) => void;
  onClose: () => void;
}
const HEADINGS: Record<Gesture, string> = {
  path: 'Lines',
  edge: 'Between cells',
  corner: 'Between cells',
  marks: 'Cells and areas',
  cells: 'Cells and areas',
  outside: 'Outside the grid',
  toggle: 'The whole grid',
};

/** All that has no place in the row of tools. */
export function MoreDialog({ state, act, onClose }: Props) {
  function choose(update: Update) {
    act(update);
    onClose();
  }

  /** A rule for the whole grid is turned on or off here and now. */
  function kindButton(entry: AnyKind) {
    const { kind, name, form } = entry;
    const used = alike({ ...state, kind }).length;
    const toggle = form.gesture === 'toggle';
    return (
      <Button
        key={kind}
        aria-pressed={toggle ? used > 0 : undefined}
        data-used={used > 0}
        onClick={() =>
          toggle ? act(toggling({ ...state, kind })) : choose({ ...switchTo(state, 'clue'), kind })
        }
      >
        <Swatch kind={entry} />
        {name}
      </Button>
    );
  }

  return (
    <Dialog wide title="More tools and rules" onClose={onClose}>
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
      {unique(Object.values(HEADINGS)).map((heading) => (
        <section key={heading}>
          <h3 className={styles.heading}>{heading}</h3>
          <div className={styles.choices}>
            {CLUE_KINDS.filter(({ form }) => HEADINGS[form.gesture] === heading)
              .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
              .map(kindButton)}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
