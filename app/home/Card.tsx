import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { Thumbnail } from '../board/Thumbnail';
import { IconButton } from '../ui/Button';
import { titleOf } from '../library/catalogue';
import styles from './Card.module.css';

interface Props {
  puzzle: Puzzle;
  onOpen: () => void;
  onRemove?: () => void;
  children: ReactNode;
}

export function Card({ puzzle, onOpen, onRemove, children }: Props) {
  return (
    <li className={styles.card}>
      <button type="button" className={styles.face} onClick={onOpen}>
        <span className={styles.picture} aria-hidden>
          <Thumbnail puzzle={puzzle} />
        </span>
        <strong>{titleOf(puzzle)}</strong>
        <span className={styles.details}>{children}</span>
      </button>
      {onRemove && (
        <IconButton
          icon={Trash2}
          label={`Remove ${titleOf(puzzle)}`}
          small
          className={styles.remove}
          onClick={onRemove}
        />
      )}
    </li>
  );
}

export const Cards = ({ children }: { children: ReactNode }) => <ul className={styles.cards}>{children}</ul>;
