import { Undo2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Focus } from '../../../src/worker/api';
import { Button } from '../../ui/Button';
import { usePointing } from '../../ui/pointing';
import { Fold } from './Fold';
import styles from './Panels.module.css';

export interface Entry {
  name: string;
  /** Shown instead of the name. */
  face?: ReactNode;
  /** What pointing at it lights on the board. */
  lit?: Focus;
  struck: boolean;
  toggle: () => void;
  /** The ways in which it can come about. */
  parts?: Entry[];
}

const Shown = ({ name, face = name, lit }: Entry & { lit: Focus }) => (
  <button type="button" aria-label={`Show ${name}`} {...usePointing(lit)}>
    {face}
  </button>
);

/** `verb` says what its cross does. */
export function Chip({ entry, verb = 'Strike out' }: { entry: Entry; verb?: string }) {
  const { name, face = name, lit, struck, toggle } = entry;
  const Icon = struck ? Undo2 : X;
  return (
    <div className={styles.chip} data-struck={struck}>
      {lit ? <Shown {...entry} lit={lit} /> : <span>{face}</span>}
      <button type="button" aria-label={`${struck ? 'Restore' : verb} ${name}`} onClick={toggle}>
        <Icon aria-hidden />
      </button>
    </div>
  );
}

const Chips = ({ entries }: { entries: Entry[] }) => (
  <ul className={styles.row}>
    {entries.map((entry) => (
      <li key={entry.name} className={entry.parts && styles.whole}>
        <Chip entry={entry} />
        {entry.parts && <Chips entries={entry.parts} />}
      </li>
    ))}
  </ul>
);

const PAGE = 48;

interface Props {
  title: string;
  entries: Entry[];
  /** How many there are beyond those that can be listed. */
  unlisted?: number;
  /** Shown above the list. */
  children?: ReactNode;
}

/** One list of the cage helper. */
export function Options({ title, entries, unlisted = 0, children }: Props) {
  const [shown, setShown] = useState(PAGE);
  const left = entries.filter((entry) => !entry.struck).length + unlisted;
  return (
    <Fold title={title} aside={`${left} left`}>
      {children}
      <Chips entries={entries.slice(0, shown)} />
      {entries.length > shown ? (
        <Button small onClick={() => setShown(shown + PAGE)}>
          Show more
        </Button>
      ) : (
        unlisted > 0 && (
          <p className={styles.aside}>Another {unlisted} are not listed. Draw more of the cage first.</p>
        )
      )}
    </Fold>
  );
}
