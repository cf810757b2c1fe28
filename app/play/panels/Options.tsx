import { Undo2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Cell } from '../../../src/grid/board';
import { Button } from '../../ui/Button';
import styles from './Panels.module.css';

export interface Entry {
  name: string;
  /** Shown instead of the name. */
  face?: ReactNode;
  /** What pointing at it lights on the board. */
  cells?: Cell[];
  struck: boolean;
  toggle: () => void;
}

interface Props {
  title: string;
  entries: Entry[];
  /** How many there are beyond those that can be listed. */
  unlisted?: number;
  light: (cells?: Cell[]) => void;
}

function Chip({ entry, light }: { entry: Entry } & Pick<Props, 'light'>) {
  const { name, face = name, cells, struck, toggle } = entry;
  const Icon = struck ? Undo2 : X;
  const show = () => light(cells);
  return (
    <li className={styles.chip} data-struck={struck}>
      {cells ? (
        <button
          type="button"
          aria-label={`Show ${name}`}
          onPointerEnter={show}
          onPointerLeave={(event) => event.pointerType === 'mouse' && light()}
          onClick={show}
          onFocus={show}
          onBlur={() => light()}
        >
          {face}
        </button>
      ) : (
        <span>{face}</span>
      )}
      <button type="button" aria-label={`${struck ? 'Restore' : 'Strike out'} ${name}`} onClick={toggle}>
        <Icon aria-hidden />
      </button>
    </li>
  );
}

const PAGE = 48;

/** One list of the cage helper. It stays closed until asked for, since finding its entries is the puzzle. */
export function Options({ title, entries, unlisted = 0, light }: Props) {
  const [open, setOpen] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const left = entries.filter((entry) => !entry.struck).length + unlisted;
  return (
    <details className={styles.options} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} {open && <span className={styles.aside}>{left} left</span>}
      </summary>
      {open && (
        <>
          <ul className={styles.row}>
            {entries.slice(0, shown).map((entry) => (
              <Chip key={entry.name} entry={entry} light={light} />
            ))}
          </ul>
          {entries.length > shown ? (
            <Button small onClick={() => setShown(shown + PAGE)}>
              Show more
            </Button>
          ) : (
            unlisted > 0 && (
              <p className={styles.aside}>Another {unlisted} are not listed. Draw more of the cage first.</p>
            )
          )}
        </>
      )}
    </details>
  );
}
