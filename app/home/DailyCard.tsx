import { CalendarDays, Flame, Hourglass } from 'lucide-react';
import { useMemo } from 'react';
import { Link } from 'wouter';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { Thumbnail } from '../board/Thumbnail';
import { slotOf, dateText } from '../library/calendar';
import { dailyGame, loadDaily, startDaily, useToday } from '../library/daily';
import { loadLatestDays, streaksOf } from '../record/days';
import type { GameRecord } from '../storage/format';
import { Button } from '../ui/Button';
import { useLoaded } from '../ui/use-loaded';
import { Envelope } from './Envelope';
import styles from './Envelope.module.css';

const loadToday =
  (date: string, games: GameRecord[]) =>
  async ({ signal }: { signal: AbortSignal }) => {
    const game = await dailyGame(date, games);
    return { date, game, puzzle: await loadDaily(date, game, signal) };
  };

/** `games` is left out until they are read. */
export function DailyCard({ games, leads }: { games?: GameRecord[]; leads: boolean }) {
  const today = useToday();
  const { latest, error } = useLoaded(useMemo(() => games && loadToday(today, games), [today, games]));
  const daily = latest?.date === today ? latest : undefined;
  const { latest: days = [] } = useLoaded(
    useMemo(() => games && (() => loadLatestDays(today, games)), [today, games]),
  );
  const streak = streaksOf(days).current;
  const yesterday = days.at(-2);
  return (
    <Envelope
      label="Daily puzzle"
      eyebrow={dateText(today, { weekday: 'short', day: 'numeric', month: 'long' })}
      title="Daily puzzle"
      {...slotOf(today)}
      game={daily?.game}
      leads={leads}
      stamp={<DailyPicture puzzle={daily?.puzzle} failed={!!error} />}
    >
      <Button
        variant={leads ? 'primary' : 'secondary'}
        disabled={!daily}
        onClick={() => daily && startDaily(today, daily.puzzle)}
      >
        Play today’s
      </Button>
      {yesterday?.pending && (
        <Link to={`/play/${yesterday.game!.id}`} className={styles.record}>
          <Hourglass aria-hidden />
          Finish yesterday’s
        </Link>
      )}
      <Link to="/statistics" className={styles.record}>
        {streak ? <Flame aria-hidden /> : <CalendarDays aria-hidden />}
        {streak ? `${streak}-day streak` : 'Past dailies'}
      </Link>
    </Envelope>
  );
}

/** A daily's grid or, until that has come, a word about it. */
export function DailyPicture({ puzzle, failed }: { puzzle?: Puzzle; failed: boolean }) {
  const words = failed ? 'It could not be loaded. Check your connection, then reload.' : 'Making the puzzle…';
  return (
    <div className={styles.stamp} aria-hidden={!!puzzle}>
      {puzzle ? <Thumbnail puzzle={puzzle} /> : <p>{words}</p>}
    </div>
  );
}
