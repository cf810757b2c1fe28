import { clsx } from 'clsx';
import { cellName } from '../../src/grid/board';
import { allOf } from '../../src/util/words';
import { keepFocus, Keypad, type PadKey } from '../input/Keypad';
import { ToolRow } from '../input/ToolRow';
import { Button } from '../ui/Button';
import styles from './EditorPad.module.css';
import { ErrandButton } from './ErrandButton';
import { switchTo } from './session';
import { ToolOptions } from './ToolOptions';
import { TOOL_NAMES, TOOLS } from './tools';
import type { Outcome, Scene } from './tools/tool';
import type { Errands } from './use-errands';

const TOOL_FACES = TOOL_NAMES.map((id) => {
  const { name, key, icon: Icon } = TOOLS[id];
  return { id, name, key, face: <Icon aria-hidden /> };
});

interface Props {
  scene: Scene;
  act: (outcome: Outcome) => void;
  errands: Errands;
  className?: string;
}

function keysOf({ scene, act }: Props): PadKey[] {
  const { keys, type } = TOOLS[scene.tool];
  return (keys?.(scene) ?? []).map((digit) => {
    const key = { typed: `${digit}`, press: type && (() => act(type(scene, digit))) };
    if (scene.tool !== 'loop') return key;
    const proposal = scene.proposals?.[digit - 1];
    if (!proposal) return { typed: key.typed };
    const cells = allOf(proposal.cells.map((cell) => cellName(scene.puzzle.board, cell)));
    return { ...key, name: `Place ${digit}: ${cells}${proposal.closes ? ', closing the loop' : ''}` };
  });
}

export function EditorPad(props: Props) {
  const { scene, act, errands, className } = props;
  const tool = TOOLS[scene.tool];
  const keys = keysOf(props);
  const labelling = scene.tool === 'loop' || scene.tool === 'label';
  return (
    <section aria-label="Pad" className={clsx(styles.pad, className)}>
      <ToolRow tools={TOOL_FACES} tool={scene.tool} onChoose={(name) => act(switchTo(scene, name))} />
      <p className={styles.help} data-notice={!!scene.notice} aria-live="polite">
        <span className="visually-hidden">{tool.name} tool. </span>
        {scene.notice || tool.help(scene)}
      </p>
      <div className={styles.body} data-keys={!!tool.keys}>
        {tool.keys && <Keypad keys={keys} look="digits" className={styles.keys} />}
        <div className={styles.actions}>
          <ToolOptions scene={scene} act={act} />
          {labelling && (
            <ErrandButton
              errands={errands}
              errand="label"
              disabled={!scene.puzzle.rules.some((rule) => rule.kind === 'pigeon' && rule.cages.length)}
            />
          )}
          {tool.actions?.(scene).map(({ name, pressed, run }, n) => (
            <Button
              key={n}
              small
              aria-pressed={pressed}
              disabled={!run}
              onMouseDown={keepFocus}
              onClick={() => run && act(run())}
            >
              {name}
            </Button>
          ))}
        </div>
      </div>
    </section>
  );
}
