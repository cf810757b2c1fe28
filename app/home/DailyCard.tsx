import { CalendarDays, Flame } from 'lucide-react';
import { useCallback } from 'react';
import { Link } from 'wouter';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import { Thumbnail } from '../board/Thumbnail';
import { withKey } from '../game/same-clues';
import { startGame } from '../game/start-game';
import { dateText } from '../record/dates';
import { loadStreak } from '../record/days';
import type { GameRecord } from '../storage/format';
import { Button } from '../ui/Button';
import { useLoaded } from '../ui/use-loaded';
import { LevelBadge, ProgressBadge } from './badges';
import { loadDaily, useToday } from '../library/daily';
import styles from './DailyCard.module.css';

/** Today's puzzle, as an airmail envelope with the grid for its stamp. */
export function DailyCard({ games }: { games: GameRecord[] }) {
  const today = useToday();
  const { value: daily, error } = useLoaded(useCallback(() => loadDaily(today), [today]));
  const { latest: streak } = useLoaded(useCallback(() => loadStreak(today, games), [today, games]));
  return (
    <section className={styles.envelope} aria-label="Daily puzzle">
      <div className={styles.address}>
        <p className={styles.date}>{dateText(today, { weekday: 'short', day: 'numeric', month: 'long' })}</p>
        <h2>Daily puzzle</h2>
        {error && <p>It could not be loaded. Check your connection, then reload.</p>}
        {daily && (
          <>
            <p className={styles.details}>
              <span>{KIND_NAMES[daily.kind]}</span>
              <LevelBadge level={daily.level} />
              <ProgressBadge game={withKey(games, daily.id).at(0)} />
            </p>
            <Button variant="primary" onClick={() => startGame(daily.puzzle)}>
              Play today’s
            </Button>
            <Link to="/statistics" className={styles.record}>
              {streak ? <Flame aria-hidden /> : <CalendarDays aria-hidden />}
              {streak ? `${streak}-day streak` : 'Past dailies'}
            </Link>
          </>
        )}
      </div>
      <div className={styles.stamp} aria-hidden>
        {daily && <Thumbnail puzzle={daily.puzzle} />}
      </div>
    </section>
  );
}
