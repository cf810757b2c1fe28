import type { ReactNode } from 'react';
import styles from './Interlude.module.css';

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

export function Logo({ size = 32 }: { size?: number }) {
  return <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={size} height={size} />;
}
