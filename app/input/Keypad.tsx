import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { repeatable } from '../ui/double-taps';
import styles from './Keypad.module.css';

export interface PadKey {
  /** The digits that press it from the keyboard. */
  typed: string;
  /** What it shows and what it is called, where that is not `typed`. */
  face?: ReactNode;
  name?: string;
  pressed?: boolean;
  /** The shading that it shows. */
  colour?: number;
  /** Left out while the key has nothing to act on. */
  press?: () => void;
}

export type KeyLook = 'digits' | 'corner' | 'centre' | 'colours' | 'words' | 'sums';

/** A click must leave the focus on the board, or the next Space would press the button again. */
export const keepFocus = (event: { preventDefault: () => void }): void => event.preventDefault();

/** A block of keys that fills its box: three to a row, or more when there are many. */
export function Keypad({
  keys,
  look,
  className,
}: {
  keys: readonly PadKey[];
  look: KeyLook;
  className?: string;
}) {
  const columns = keys.length <= 4 && look === 'words' ? 2 : Math.max(3, Math.ceil(keys.length / 3));
  return (
    <div
      className={clsx(styles.keypad, className)}
      data-look={look}
      {...repeatable()}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
    >
      {keys.map(({ typed, face, name, pressed, colour, press }) => (
        <button
          key={typed}
          type="button"
          className={styles.key}
          aria-label={name}
          aria-pressed={pressed}
          aria-disabled={!press}
          data-typed={typed}
          style={colour ? { backgroundColor: `var(--colour-${colour})` } : undefined}
          onMouseDown={keepFocus}
          onClick={press}
        >
          {look === 'words' && <kbd aria-hidden>{typed}</kbd>}
          {face ?? typed}
        </button>
      ))}
    </div>
  );
}
