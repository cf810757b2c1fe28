import { CircleCheck } from 'lucide-react';
import { activeCells } from '../../src/grid/board';
import { range } from '../../src/util/lists';
import { LEVELS, type HumanLevel } from '../../src/puzzle/puzzle';
import { timeText } from '../../src/util/words';
import type { GameRecord } from '../storage/format';
import styles from './badges.module.css';
import { LEVEL_NAMES } from '../library/catalogue';

export function LevelBadge({ level }: { level: HumanLevel }) {
  return (
    <span className={styles.badge}>
      <span className={styles.bars} aria-hidden>
        {range(4).map((bar) => (
          <i key={bar} data-lit={bar <= LEVELS.indexOf(level)} />
        ))}
      </span>
      {LEVEL_NAMES[level]}
    </span>
  );
}

/** How far the game has got, and the best time, where there is either. */
export function ProgressBadge({ game }: { game?: GameRecord }) {
  if (!game?.summary.started) return null;
  const { filled, solved, bestTime } = game.summary;
  const empty = activeCells(game.puzzle.board).filter((cell) => !game.puzzle.givens[cell]).length;
  const percent = empty ? Math.floor((100 * filled) / empty) : 100;
  return (
    <>
      {!solved && (
        <span className={styles.badge}>
          <span
            className={styles.ring}
            style={{ backgroundImage: `conic-gradient(var(--accent) ${percent}%, var(--border) 0)` }}
          />
          {percent}%<span className="visually-hidden"> filled</span>
        </span>
      )}
      {(solved || bestTime !== undefined) && (
        <span className={styles.solved}>
          <CircleCheck aria-hidden />
          {bestTime === undefined ? 'Solution seen' : `Best ${timeText(bestTime)}`}
        </span>
      )}
    </>
  );
}
