import type { ReactNode } from 'react';
import styles from './Page.module.css';
import { ScreenHeader } from './ScreenHeader';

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
