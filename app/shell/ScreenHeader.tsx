import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { cleanLine } from '../../src/util/clean-text';
import { titleOf } from '../library/catalogue';
import styles from './ScreenHeader.module.css';

interface Props {
  puzzle: Pick<Puzzle, 'title' | 'setter'>;
  /** Where the arrow leads instead of home. Its label shows, where there is room. */
  back?: { to: string; label: string };
  children?: ReactNode;
}

/** The way home and the puzzle's title, then the screen's own controls. */
export function ScreenHeader({ puzzle, back, children }: Props) {
  const { to, label } = back ?? { to: '/', label: 'All puzzles' };
  return (
    <header className={styles.header}>
      <Link to={to} className={styles.home} aria-label={label} title={label}>
        <ChevronLeft aria-hidden />
        {back && <span>{label}</span>}
      </Link>
      <div className={styles.title}>
        <h1>{titleOf(puzzle)}</h1>
        {puzzle.setter && (
          <p>
            by <bdi>{cleanLine(puzzle.setter)}</bdi>
          </p>
        )}
      </div>
      {children}
    </header>
  );
}

/** A screen that is read and scrolled, under its title and the way home. */
export function Page({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.page}>
      <title>{`${title} · Pigeon Cage`}</title>
      <ScreenHeader puzzle={{ title, setter: '' }} />
      <main>{children}</main>
    </div>
  );
}
