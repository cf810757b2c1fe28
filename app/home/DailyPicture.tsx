import type { Puzzle } from '../../src/puzzle/puzzle';
import { Thumbnail } from '../board/Thumbnail';
import styles from './DailyCard.module.css';

/** A daily's grid or, until that has come, a word about it. */
export function DailyPicture({ puzzle, failed }: { puzzle?: Puzzle; failed: boolean }) {
  const words = failed ? 'It could not be loaded. Check your connection, then reload.' : 'Making the puzzle…';
  return (
    <div className={styles.stamp} aria-hidden={!!puzzle}>
      {puzzle ? <Thumbnail puzzle={puzzle} /> : <p>{words}</p>}
    </div>
  );
}
