import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from '../ui/Button';
import { Cards } from './Card';
import styles from './home.module.css';

const FIRST_FEW = 5;

/** Which shelves show all their cards. Outlives the screen, so that the player comes back to the same view. */
const useWhole = create<Record<string, boolean>>(() => ({}));

/** A titled row of the player's own cards. Nothing, while it is empty. */
export function Shelf({ title, children }: { title: string; children: ReactNode[] }) {
  const whole = useWhole((shelves) => shelves[title]);
  if (!children.length) return null;
  return (
    <section className={styles.section} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {children.length > FIRST_FEW && (
          <Button variant="ghost" small onClick={() => useWhole.setState({ [title]: !whole })}>
            {whole ? 'Show fewer' : `Show all ${children.length}`}
          </Button>
        )}
      </header>
      <Cards>{whole ? children : children.slice(0, FIRST_FEW)}</Cards>
    </section>
  );
}
