import type { ReactNode } from 'react';
import styles from './Interlude.module.css';
import { Logo } from './Logo';

/** A whole screen with one thing to say, and the ways on from there. */
export function Interlude({ title, text, children }: { title: string; text: string; children?: ReactNode }) {
  return (
    <main className={styles.interlude}>
      <Logo size={64} />
      <h1>{title}</h1>
      <p>{text}</p>
      <div>{children}</div>
    </main>
  );
}
