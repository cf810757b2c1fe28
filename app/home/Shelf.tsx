import { useState, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Cards } from './Card';
import styles from './home.module.css';

const FIRST_FEW = 5;

/** A titled row of the player's own cards. Nothing, while it is empty. */
export function Shelf({ title, children }: { title: string; children: ReactNode[] }) {
  const [whole, setWhole] = useState(false);
  if (!children.length) return null;
  return (
    <section className={styles.section} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {children.length > FIRST_FEW && (
          <Button variant="ghost" small onClick={() => setWhole(!whole)}>
            {whole ? 'Show fewer' : `Show all ${children.length}`}
          </Button>
        )}
      </header>
      <Cards>{whole ? children : children.slice(0, FIRST_FEW)}</Cards>
    </section>
  );
}
