import { clsx } from 'clsx';
import {
  Blend,
  BrickWall,
  Delete,
  Ellipsis,
  Strikethrough,
  Hash,
  ChevronsLeft,
  CaseUpper,
  PenLine,
  Palette,
  Sigma,
  Spline,
  SquareDashed,
  SquareStack,
  Braces,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactNode, type Ref } from 'react';
import type { Layer } from '../../src/puzzle/position';
import { hasMet } from '../course/tools';
import { keepFocus, Keypad } from '../input/Keypad';
import { ToolRow } from '../input/ToolRow';
import { extraTools, rowOfTools, TOOLS, type Tool } from '../input/tools';
import { useBorrowedLayer } from '../input/use-keyboard';
import { changeSettings, useSettings } from '../settings/settings';
import { useProgress } from '../storage/course';
import { Button } from '../ui/Button';
import { repeatable } from '../ui/double-taps';
import { useHandler, useSame } from '../ui/reuse';
import type { Situation, Update } from './controls/controls';
import { chooseTool, deleteSelected } from './controls/gestures';
import { padFor } from './controls/pads';
import styles from './Pad.module.css';

/** A cell in miniature, showing where the tool writes. */
const miniature = (children: ReactNode) => (
  <svg aria-hidden viewBox="0 0 24 24" className={styles.miniature}>
    <rect x={2} y={2} width={20} height={20} rx={3} />
    {children}
  </svg>
);

const icon = (Icon: LucideIcon) => <Icon aria-hidden />;

const FACES: Record<Tool, ReactNode> = {
  digits: miniature(<path d="M9.5 9l3 -2.5v11" />),
  corner: miniature(<path strokeWidth={3} d="M7 7h0M17 7h0M7 17h0" />),
  centre: miniature(<path strokeWidth={3} d="M7.5 12h0M12 12h0M16.5 12h0" />),
  colours: icon(Palette),
  strike: icon(Strikethrough),
  match: icon(Blend),
  pen: icon(PenLine),
  letter: icon(CaseUpper),
  cage: icon(SquareDashed),
  edge: icon(BrickWall),
  link: icon(Spline),
  set: icon(Braces),
  sum: icon(Sigma),
  holds: icon(Hash),
};

interface Props {
  situation: Situation;
  apply: (update: Update) => void;
  onMarks: (question: 'fillMarks' | 'tidyMarks') => void;
  /** The board is showing something other than the game. */
  locked: boolean;
  /** Only the tools that the player has met are shown. Left out until it is known. */
  fewTools?: boolean;
  className?: string;
  ref?: Ref<HTMLElement>;
}

/** The pad's keys, and what it shows as plain data. */
function padOf(now: Situation, borrowed?: Layer) {
  // Shift makes a letter a corner mark, and the pad keeps its letters meanwhile.
  const spelling = now.tool === 'letter' && borrowed === 'corner';
  const tool = spelling ? now.tool : (borrowed ?? now.tool);
  const pad = padFor(spelling ? { ...now, letterLayer: borrowed } : now, tool);
  const { help, look, keys, turn, setting } = pad;
  const { box, adding } = now;
  const worded = {
    turn: turn?.face,
    keys: keys.map(({ press, ...key }) => ({ ...key, usable: !!press })),
    setting: setting && { face: setting.face, name: setting.name },
    spoken: `${box ? 'Ledger' : `${TOOLS[now.tool].name} tool`}. ${borrowed ? padFor(now, now.tool).help : help}`,
    where: now.selection.length ? 'the selected cells' : 'the whole grid',
  };
  return {
    shown: { help, look, tool, box, adding, ...worded },
    actions: { ...pad, erase: () => deleteSelected(now, tool) },
  };
}

type PadParts = ReturnType<typeof padOf>;

/** Most keys leave the pad looking as it did, and then it is not drawn again. */
export function Pad({ situation, apply, onMarks, ...rest }: Props) {
  const { shown, actions } = padOf(
    situation,
    useBorrowedLayer(({ layer }) => layer),
  );
  const press: ViewProps['press'] = useHandler((choose) => apply(choose(actions)));
  const handlers = { press, apply: useHandler(apply), onMarks: useHandler(onMarks) };
  return <PadView puzzle={situation.puzzle} shown={useSame(shown)} {...handlers} {...rest} />;
}

interface ViewProps extends Omit<Props, 'situation'>, Pick<Situation, 'puzzle'>, Pick<PadParts, 'shown'> {
  press: (choose: (actions: PadParts['actions']) => Update) => void;
}

const PadView = memo(function PadView({ ref, ...props }: ViewProps) {
  const { puzzle, press, apply, onMarks, locked, fewTools, className } = props;
  const { help, look, tool, box, adding, keys, turn, setting, spoken, where } = props.shown;
  const extra = extraTools(puzzle).includes(tool);
  const moreTools = useSettings((settings) => settings.moreTools);
  const progress = useProgress();
  const row = rowOfTools(puzzle, tool);
  // A key still chooses any tool, and then it shows.
  const shown = row.filter((each) => !fewTools || extra || each === tool || hasMet(progress, each));
  const otherRow = extra ? 'Main tools' : 'More tools';
  const side = { className: styles.side, onMouseDown: keepFocus };
  return (
    <section
      ref={ref}
      aria-label="Pad"
      className={clsx(styles.pad, fewTools === undefined && styles.awaited, className)}
      inert={locked}
    >
      <ToolRow
        tool={box ? undefined : tool}
        tools={shown.map((id) => ({ id, ...TOOLS[id], face: FACES[id] }))}
        onChoose={(chosen) => apply(chooseTool(chosen))}
        className={styles.tools}
      >
        {shown.length < row.length && (
          <button type="button" onMouseDown={keepFocus} onClick={() => changeSettings({ allTools: true })}>
            <Ellipsis aria-hidden />
            All tools
          </button>
        )}
        {(extra || moreTools) && (
          <button
            type="button"
            aria-label={otherRow}
            title={otherRow}
            onMouseDown={keepFocus}
            onClick={() => apply(chooseTool(extra ? 'digits' : row.includes('pen') ? 'letter' : 'pen'))}
          >
            {extra ? (
              <>
                <ChevronsLeft aria-hidden />
                Main tools
              </>
            ) : (
              <Ellipsis aria-hidden />
            )}
          </button>
        )}
      </ToolRow>
      <p className={styles.help} data-help>
        {help}
      </p>
      <p className="visually-hidden" aria-live="polite">
        {spoken}
      </p>
      <Keypad
        keys={keys.map((key, n) => ({
          ...key,
          press: key.usable ? () => press((pad) => pad.keys[n].press!()) : undefined,
        }))}
        look={look}
        className={styles.keys}
      />
      <div className={styles.sides}>
        <Button {...side} {...repeatable()} icon={Delete} onClick={() => press((pad) => pad.erase())}>
          Delete
        </Button>
        <Button
          {...side}
          {...repeatable()}
          icon={SquareStack}
          aria-pressed={adding}
          title="Add to the selection"
          onClick={() => apply({ adding: !adding })}
        >
          Multi-select
        </Button>
        {turn && (
          <div className={styles.marks}>
            <Button
              {...side}
              {...repeatable()}
              aria-keyshortcuts="0"
              title={`${turn} (0)`}
              onClick={() => press((pad) => pad.turn!.press())}
            >
              {turn}
            </Button>
            {setting && (
              <Button
                {...side}
                {...repeatable()}
                aria-keyshortcuts="Enter"
                title={`${setting.name} (Enter)`}
                onClick={() => press((pad) => pad.setting!.press())}
              >
                {setting.face}
              </Button>
            )}
          </div>
        )}
        {tool === 'centre' && (
          <div className={styles.marks}>
            <Button
              {...side}
              title={`Fill in the centre marks of ${where}`}
              onClick={() => onMarks('fillMarks')}
            >
              Fill
            </Button>
            <Button
              {...side}
              title={`Remove impossible marks from ${where}`}
              onClick={() => onMarks('tidyMarks')}
            >
              Tidy
            </Button>
          </div>
        )}
      </div>
    </section>
  );
});
