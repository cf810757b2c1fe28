import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { titleOf } from '../ui/title';
import styles from './ScreenHeader.module.css';

interface Props {
  puzzle: Pick<Puzzle, 'title' | 'setter'>;
  children?: ReactNode;
}

/** The way home and the puzzle's title, then the screen's own controls. */
export function ScreenHeader({ puzzle, children }: Props) {
  return (
    <header className={styles.header}>
      <Link to="/" className={styles.home} aria-label="All puzzles" title="All puzzles">
        <ChevronLeft aria-hidden />
      </Link>
      <div className={styles.title}>
        <h1>{titleOf(puzzle)}</h1>
        {puzzle.setter && <p>by {puzzle.setter}</p>}
      </div>
      {children}
    </header>
  );
}
