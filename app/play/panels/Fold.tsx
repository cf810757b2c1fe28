import { useState, type ReactNode } from 'react';
import styles from './Panels.module.css';

/** It shows nothing but its title until it is asked for, since finding what it holds is the puzzle. */
export function Fold({ title, aside, children }: { title: string; aside?: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.fold} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} {open && <span className={styles.aside}>{aside}</span>}
      </summary>
      {open && children}
    </details>
  );
}
