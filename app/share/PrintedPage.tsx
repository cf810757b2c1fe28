import { createPortal } from 'react-dom';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { rulesText } from '../../src/puzzle/rules-text';
import { Board } from '../board/Board';
import { titleOf } from '../ui/title';
import styles from './PrintedPage.module.css';

/** Unseen on screen. While it is rendered, it is all that the browser prints. */
export function PrintedPage({ puzzle }: { puzzle: Puzzle }) {
  const { setter, prose, source } = puzzle;
  return createPortal(
    <article className={styles.page}>
      <h1>{titleOf(puzzle)}</h1>
      {setter && <p className={styles.setter}>by {setter}</p>}
      <Board puzzle={puzzle} className={styles.grid} />
      <div className={styles.rules}>
        {prose && <p>{prose}</p>}
        {rulesText(puzzle).map(({ heading, text }, n) => (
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
