import { useState, type ReactNode } from 'react';
import styles from './Panels.module.css';

/** A ref for what a fold opens to, which would otherwise lie unseen below the edge of a low panel. */
export function revealFold(content: Element | null): void {
  content?.closest('details')?.scrollIntoView({ block: 'nearest' });
}

/** It shows nothing but its title until it is asked for, since finding what it holds is the puzzle. */
export function Fold({ title, aside, children }: { title: string; aside?: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.fold} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} {open && <span className={styles.aside}>{aside}</span>}
      </summary>
      {open && <div ref={revealFold}>{children}</div>}
    </details>
  );
}
