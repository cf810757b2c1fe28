import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import type { Cell } from '../../../src/grid/board';
import type { CageId } from '../../../src/puzzle/cages';
import type { ClueChange } from '../../../src/worker/api';
import { keepFocus } from '../../input/Keypad';
import { Button, type ButtonProps } from '../../ui/Button';
import { usePointing } from '../../ui/pointing';
import styles from './analysis.module.css';

export const Remedy = (props: ButtonProps) => <Button small onMouseDown={keepFocus} {...props} />;

export const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** A change that the setter has not yet taken. */
interface Preview {
  change: ClueChange;
  /** Where the change is, and the cells and cages that it helps with. */
  cells?: Cell[];
  gained?: Cell[];
  cages?: CageId[];
}

/** What the board shows in place of the draft's own clues. */
export const usePreview = create<{ preview?: Preview }>(() => ({}));

interface Props {
  preview: Preview;
  title: string;
  action: string;
  onTake: () => void;
  children: ReactNode;
}

/** It is drawn on the board while it is pointed at, focused or tapped. */
export function Offer({ preview, title, action, onTake, children }: Props) {
  const pointing = usePointing({ cells: preview.gained ?? [], cages: preview.cages ?? [] });
  const pointed = pointing['data-pointed'];
  useEffect(() => {
    if (!pointed) return undefined;
    usePreview.setState({ preview });
    return () => usePreview.setState({ preview: undefined });
  }, [pointed, preview]);
  return (
    <li className={styles.offer} {...pointing}>
      <p>
        <strong>{title}</strong> {children}
      </p>
      {/* It takes the focus, which a field of the panel would otherwise keep, and Undo's keys with it. */}
      <Button small aria-label={`${action}: ${title}`} onClick={onTake}>
        {action}
      </Button>
    </li>
  );
}

/** The heading of a panel that stands in for the findings. Closing it stops its search. */
export function Heading({ title, onClose }: { title: string; onClose: () => void }) {
  return (
    <div className={styles.heading}>
      <h2>{title}</h2>
      <Remedy onClick={onClose}>Close</Remedy>
    </div>
  );
}
