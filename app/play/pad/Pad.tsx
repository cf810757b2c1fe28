import { clsx } from 'clsx';
import {
  BrickWall,
  Delete,
  Hash,
  Palette,
  Sigma,
  Spline,
  SquareDashed,
  SquareStack,
  Tags,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { keepFocus, Keypad } from '../../input/Keypad';
import { ToolRow } from '../../input/ToolRow';
import { TOOLS, type Tool } from '../../input/tools';
import { useBorrowedLayer } from '../../input/use-keyboard';
import { Button } from '../../ui/Button';
import type { Controls } from '../use-controls';
import styles from './Pad.module.css';
import { sheetFor } from './sheets';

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
  cage: icon(SquareDashed),
  edge: icon(BrickWall),
  link: icon(Spline),
  role: icon(Tags),
  sum: icon(Sigma),
  holds: icon(Hash),
};

interface Props {
  controls: Controls;
  onMarks: (question: 'fillMarks' | 'tidyMarks') => void;
  /** The board is showing something other than the game. */
  locked: boolean;
  className?: string;
  ref?: Ref<HTMLElement>;
}

export function Pad({ controls, onMarks, locked, className, ref }: Props) {
  const { desk, tools, chooseTool, adding, setAdding, obey } = controls;
  const borrowed = useBorrowedLayer(({ layer }) => layer);
  const tool = borrowed ?? controls.tool;
  const { help, look, keys } = sheetFor(desk, tool);
  const where = desk.selection.length ? 'the selected cells' : 'the whole grid';
  const side = { className: styles.side, onMouseDown: keepFocus };
  return (
    <section ref={ref} aria-label="Pad" className={clsx(styles.pad, className)} inert={locked}>
      <ToolRow
        tools={tools.map((id) => ({ id, ...TOOLS[id], face: FACES[id] }))}
        tool={tool}
        onChoose={chooseTool}
        className={styles.tools}
      />
      <p className={styles.help} data-help>
        {help}
      </p>
      <p className="visually-hidden" aria-live="polite">
        {TOOLS[controls.tool].name} tool. {borrowed ? sheetFor(desk, controls.tool).help : help}
      </p>
      <Keypad keys={keys} look={look} className={styles.keys} />
      <div className={styles.sides}>
        <Button {...side} icon={Delete} onClick={() => obey({ type: 'delete', layer: borrowed })}>
          Delete
        </Button>
        <Button
          {...side}
          icon={SquareStack}
          aria-pressed={adding}
          title="Add to the selection"
          onClick={() => setAdding(!adding)}
        >
          Multi-select
        </Button>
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
}
