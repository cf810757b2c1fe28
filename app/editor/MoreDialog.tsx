import { PenLine, Plus } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { ownRulesOf, takesClues } from '../../src/draft/own-rules';
import type { Gesture } from '../../src/kinds/parts/kind';
import { CLUE_KINDS, type AnyKind } from '../../src/kinds/registry';
import { unique } from '../../src/util/lists';
import { Swatch } from '../board/Swatch';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import styles from './dialogs.module.css';
import { addRule } from './edits/own-rules';
import { switchTo } from './session';
import { DRAWING_TOOLS, MORE_TOOLS, TOOLS } from './tools';
import { alike, toggling } from './tools/clue-gestures';
import type { EditorState, ToolName, Update } from './tools/tool';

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

const IN_USE = 'In this puzzle';

const BY_NAME = CLUE_KINDS.filter(({ kind }) => kind !== 'formula').sort((a, b) =>
  a.name.localeCompare(b.name, 'en'),
);

/** Tab alone is slow through so many, so a letter goes to the next name that starts with it. */
function jumpToLetter({ key, currentTarget, target }: KeyboardEvent) {
  const buttons = [...currentTarget.querySelectorAll('button')];
  const next = buttons.findIndex((button) => button === target) + 1;
  const starts = ({ lastChild }: Element) =>
    lastChild?.textContent?.charAt(0).toLowerCase() === key.toLowerCase();
  [...buttons.slice(next), ...buttons].find(starts)?.focus();
}

/** All that has no place in the row of tools. */
export function MoreDialog({ state, act, onClose }: Props) {
  function choose(update: Update) {
    act(update);
    onClose();
  }

  const isUsed = ({ kind }: AnyKind) => alike({ ...state, kind }).length > 0;
  // A toggle stays where it is, under the finger that has just turned it on.
  const headingOf = (kind: AnyKind) =>
    isUsed(kind) && kind.form.gesture !== 'toggle' ? IN_USE : HEADINGS[kind.form.gesture];
  const sections = unique([IN_USE, ...Object.values(HEADINGS)])
    .map((heading) => ({ heading, kinds: BY_NAME.filter((kind) => headingOf(kind) === heading) }))
    .filter(({ kinds }) => kinds.length);

  /** A rule for the whole grid is turned on or off here and now. */
  function kindButton(entry: AnyKind) {
    const { kind, name, form } = entry;
    const toggle = form.gesture === 'toggle';
    return (
      <Button
        key={kind}
        aria-pressed={toggle ? isUsed(entry) : undefined}
        onClick={() =>
          toggle ? act(toggling({ ...state, kind })) : choose({ ...switchTo(state, 'clue'), kind })
        }
      >
        <Swatch kind={entry} />
        {name}
      </Button>
    );
  }

  const toolButton = (name: ToolName) => (
    <Button
      key={name}
      icon={TOOLS[name].icon}
      aria-keyshortcuts={TOOLS[name].key}
      onClick={() => choose(switchTo(state, name))}
    >
      {TOOLS[name].name}
    </Button>
  );

  const takeRule = (own: number, more: Update) =>
    choose({ ...switchTo(state, 'clue'), kind: 'formula', own, ...more });

  function newRule() {
    const draft = addRule(state.draft);
    takeRule(ownRulesOf(draft).length - 1, { draft, writing: true });
  }

  return (
    <Dialog wide title="More tools and rules" onClose={onClose}>
      <div role="presentation" onKeyDown={jumpToLetter}>
        <div className={styles.choices}>
          {MORE_TOOLS.map(toolButton)}
          {ownRulesOf(state.draft).map(
            (rule, own) =>
              rule.name && (
                <Button
                  key={own}
                  icon={PenLine}
                  onClick={() => takeRule(own, { writing: !takesClues(rule) })}
                >
                  {rule.name}
                </Button>
              ),
          )}
          <Button icon={Plus} onClick={newRule}>
            Rule of your own
          </Button>
        </div>
        <section>
          <h3 className={styles.heading}>Only drawn</h3>
          <div className={styles.choices}>{DRAWING_TOOLS.map(toolButton)}</div>
        </section>
        {sections.map(({ heading, kinds }) => (
          <section key={heading}>
            <h3 className={styles.heading}>{heading}</h3>
            <div className={styles.choices}>{kinds.map(kindButton)}</div>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
