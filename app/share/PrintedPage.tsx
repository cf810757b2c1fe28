import { useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { inView } from '../../src/puzzle/in-view';
import { startPosition } from '../../src/puzzle/position';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { rulesText } from '../../src/puzzle/rules-text';
import { Board } from '../board/Board';
import { titleOf } from '../ui/title';
import styles from './PrintedPage.module.css';

/** A browser lays the page out as soon as it has said that it will print, so the change cannot wait for a frame. */
function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const tell = (now: boolean) => flushSync(() => setPrinting(now));
    const listening = new AbortController();
    addEventListener('beforeprint', () => tell(true), listening);
    addEventListener('afterprint', () => tell(false), listening);
    matchMedia('print').addEventListener('change', ({ matches }) => tell(matches), listening);
    return () => listening.abort();
  }, []);
  return printing;
}

/** All that the browser prints, however it is asked to. The rest of the time it is not in the page. */
export function PrintedPage({ puzzle }: { puzzle: Puzzle }) {
  const { setter, prose, source } = puzzle;
  if (!usePrinting()) return null;
  return createPortal(
    <article className={styles.page}>
      <h1>{titleOf(puzzle)}</h1>
      {setter && <p className={styles.setter}>by {setter}</p>}
      <Board puzzle={puzzle} className={styles.grid} />
      <div className={styles.rules}>
        {prose && <p>{prose}</p>}
        {rulesText(inView(puzzle, startPosition(puzzle).digits)).map(({ heading, text }, n) => (
          <p key={n}>
            <strong>{heading}.</strong> {text}
          </p>
        ))}
        {source && <p>Source: {source}</p>}
      </div>
    </article>,
    document.body,
  );
}
