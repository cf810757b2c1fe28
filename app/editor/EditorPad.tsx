import { clsx } from 'clsx';
import { Check, ChevronDown, Ellipsis } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { cagesOfRule } from '../../src/puzzle/cages';
import { keepFocus, Keypad, type PadKey } from '../input/Keypad';
import { ToolRow } from '../input/ToolRow';
import { useKeyboard } from '../input/use-keyboard';
import { Button } from '../ui/Button';
import { Menu, MenuItem } from '../ui/Menu';
import { TotalsDialog } from './analysis/TotalsDialog';
import { WorkerEditButton, type WorkerEdits } from './analysis/worker-edits';
import styles from './EditorPad.module.css';
import { MoreDialog } from './MoreDialog';
import { switchTo } from './session';
import { MORE_KEY, ROW_TOOLS, toolName, TOOLS } from './tools';
import { activeGroup, cagesUnder } from './tools/cage-gestures';
import type { Action, EditorState, Field, Picker, Update } from './tools/tool';

const ROW = [
  ...ROW_TOOLS.map((id) => ({ ...TOOLS[id], id })),
  { id: 'more' as const, name: 'More', key: MORE_KEY, icon: Ellipsis },
].map(({ id, name, key, icon: Icon }) => ({ id, name, key, face: <Icon aria-hidden /> }));

interface Acting {
  state: EditorState;
  act: (update: Update) => void;
}

function keysOf({ state, act }: Acting): PadKey[] {
  const { keys, type } = TOOLS[state.tool];
  return (keys?.(state) ?? []).map(({ digit, name, icon: Icon, paint, pressed, disabled }) => ({
    typed: `${digit}`,
    name,
    pressed,
    face: paint ? (
      <span className={styles.paint} style={{ background: paint }} />
    ) : (
      Icon && <Icon aria-hidden className={styles.keyIcon} />
    ),
    press: type && !disabled ? () => act(type(state, digit)) : undefined,
  }));
}

/** A menu rather than a list box, which would keep the keys after a click. */
function PickerButton({ label, options, act }: Picker & Pick<Acting, 'act'>) {
  const face = options.find(({ pressed }) => pressed)?.name;
  const trigger = (
    <Button small title={label} aria-label={`${label}: ${face}`}>
      <span className={styles.face}>{face}</span>
      <ChevronDown aria-hidden />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {options.map(({ name, pressed, run }) => (
        <MenuItem key={name} onSelect={() => run && act(run())}>
          <Check aria-hidden visibility={pressed ? undefined : 'hidden'} />
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}

const ActionButton = ({ name, pressed, run, act }: Action & Pick<Acting, 'act'>) => (
  <Button
    small
    aria-pressed={pressed}
    disabled={!run}
    onMouseDown={keepFocus}
    onClick={() => run && act(run())}
  >
    {name}
  </Button>
);

/** It takes the keys as soon as a place is chosen, and gives them back on Enter or Escape. */
function TextField({ label, value, write, state: { spot }, act }: Field & Acting) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => spot && input.current?.focus(), [spot]);
  return (
    <input
      ref={input}
      className={styles.field}
      aria-label={label}
      placeholder={label}
      maxLength={200}
      autoCapitalize="off"
      value={value}
      // All that is typed at one place makes one undo step.
      onChange={({ target }) => act({ draft: write(target.value), typed: label })}
      onKeyDown={({ key }) => (key === 'Enter' || key === 'Escape') && act({ spot: undefined })}
    />
  );
}

/** For the loop of the selected cage, or else the one being built. */
function TotalsButton({ state, act }: Acting) {
  const [open, setOpen] = useState(false);
  const { draft, selection } = state;
  const rule = cagesUnder(draft, 'pigeon', selection).at(0)?.rule ?? activeGroup(state, 'pigeon') ?? -1;
  return (
    <>
      <Button
        small
        disabled={cagesOfRule(draft, rule).length < 2}
        onMouseDown={keepFocus}
        onClick={() => setOpen(true)}
      >
        Choose a total
      </Button>
      {open && <TotalsDialog draft={draft} rule={rule} act={act} onClose={() => setOpen(false)} />}
    </>
  );
}

interface Props extends Acting {
  advice: { text: string; news: boolean };
  edits: WorkerEdits;
  className?: string;
}

export function EditorPad({ state, act, advice, edits, className }: Props) {
  const [choosing, setChoosing] = useState(false);
  useKeyboard((command) => {
    const asked = command.type === 'letter' && command.code === `Key${MORE_KEY}`;
    const stopped = command.type === 'deselect' && edits.running;
    if (asked) setChoosing(true);
    if (stopped) edits.toggle(stopped.edit);
    return asked || !!stopped;
  });
  const tool = TOOLS[state.tool];
  const keys = keysOf({ state, act });
  const field = tool.field?.(state);
  const inRow = ROW_TOOLS.includes(state.tool);
  const hasLoop = state.draft.rules.some((rule) => rule.kind === 'pigeon' && rule.cages.length);
  return (
    <section aria-label="Pad" className={clsx(styles.pad, className)}>
      <ToolRow
        tools={ROW}
        tool={inRow ? state.tool : 'more'}
        onChoose={(name) => (name === 'more' ? setChoosing(true) : act(switchTo(state, name)))}
      />
      {field && <TextField {...field} state={state} act={act} />}
      <p className={field ? 'visually-hidden' : styles.help} data-notice={advice.news} aria-live="polite">
        <span>
          <span className="visually-hidden">{toolName(state)} tool. </span>
          {advice.text}
        </span>
      </p>
      <div className={styles.body} data-keys={keys.length > 0}>
        {keys.length > 0 && (
          <Keypad keys={keys} look={keys[0].face ? 'words' : 'digits'} className={styles.keys} />
        )}
        <div className={styles.actions}>
          {(state.tool === 'loop' || state.tool === 'label') && (
            <WorkerEditButton edits={edits} edit="label" disabled={!hasLoop} />
          )}
          {state.tool === 'label' && <TotalsButton state={state} act={act} />}
          {tool
            .actions?.(state)
            .map((action, n) =>
              'options' in action ? (
                <PickerButton key={n} {...action} act={act} />
              ) : (
                <ActionButton key={n} {...action} act={act} />
              ),
            )}
        </div>
      </div>
      {choosing && <MoreDialog state={state} act={act} onClose={() => setChoosing(false)} />}
    </section>
  );
}
