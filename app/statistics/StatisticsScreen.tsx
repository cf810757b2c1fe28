import { CircleCheck, Flame, Trophy, type LucideIcon } from 'lucide-react';
import { useCallback } from 'react';
import { counted } from '../../src/util/words';
import { UnreadWarning } from '../home/notices';
import { useSaved } from '../home/use-saved';
import { useToday } from '../library/daily';
import { loadDays, streaksOf } from '../record/days';
import { Page } from '../shell/ScreenHeader';
import type { GameRecord } from '../storage/format';
import { Note } from '../ui/Note';
import { useLoaded } from '../ui/use-loaded';
import { Calendar } from './Calendar';
import { Solves } from './Solves';
import styles from './statistics.module.css';

function Statistic({ icon: Icon, name, value }: { icon: LucideIcon; name: string; value: string }) {
  return (
    <div>
      <dt>
        <Icon aria-hidden />
        {name}
      </dt>
      <dd>{value}</dd>
    </div>
  );
}

function Record({ games }: { games: GameRecord[] }) {
  const today = useToday();
  const { latest: days, error } = useLoaded(useCallback(() => loadDays(today, games), [today, games]));
  if (error)
    return <Note tone="warning">Your record could not be loaded. Check your connection, then reload.</Note>;
  if (!days) return null;
  const { current, longest } = streaksOf(days);
  const solved = days.filter(({ state }) => state === 'on-time' || state === 'late');
  return (
    <>
      <section className={styles.section} aria-label="Daily puzzles">
        <dl className={styles.statistics}>
          <Statistic icon={Flame} name="Streak" value={counted(current, 'day')} />
          <Statistic icon={Trophy} name="Longest" value={counted(longest, 'day')} />
          <Statistic icon={CircleCheck} name="Dailies" value={`${solved.length} of ${days.length}`} />
        </dl>
        <Calendar days={days} />
      </section>
      <Solves games={games} days={days} />
    </>
  );
}

export function StatisticsScreen() {
  const { games, state, refresh } = useSaved();
  return (
    <Page title="Your record">
      {state === 'failed' && <UnreadWarning onRetry={refresh} />}
      {state === 'read' && <Record games={games} />}
    </Page>
  );
}
