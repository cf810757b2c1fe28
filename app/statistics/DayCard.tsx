import { Copy } from 'lucide-react';
import { useCallback, useState } from 'react';
import { KIND_NAMES } from '../../src/puzzle/catalogue';
import type { Puzzle } from '../../src/puzzle/puzzle';
import { LevelBadge, ProgressBadge } from '../home/badges';
import { DailyPicture } from '../home/DailyCard';
import { slotOf, dateText } from '../library/calendar';
import { loadDaily, startDaily } from '../library/daily';
import type { Day, DayState } from '../record/days';
import { copyResult, type Result } from '../record/result-line';
import { Button } from '../ui/Button';
import { useLoaded } from '../ui/use-loaded';
import styles from './Calendar.module.css';

const WAYS_IN: Partial<Record<DayState, string>> = { untouched: 'Play', begun: 'Continue' };

export function DayCard({ day: { date, game, state, finish } }: { day: Day }) {
  const { kind, level } = slotOf(date);
  const { latest: puzzle, error } = useLoaded<Puzzle>(
    useCallback(({ signal }) => loadDaily(date, game, signal), [date, game]),
  );
  const [said, setSaid] = useState('');
  const copy = async (result: Result) => setSaid(await copyResult(result));
  return (
    <section className={styles.card} aria-label="Chosen day">
      <DailyPicture puzzle={puzzle} failed={!!error} />
      <div className={styles.about}>
        <h3>{dateText(date, { weekday: 'long', day: 'numeric', month: 'long' })}</h3>
        <p className={styles.details}>
          <span>{KIND_NAMES[kind]}</span>
          <LevelBadge level={level} />
          <ProgressBadge game={game} />
        </p>
        <div className={styles.buttons}>
          <Button
            variant={WAYS_IN[state] ? 'primary' : 'secondary'}
            disabled={!puzzle}
            onClick={() => puzzle && startDaily(date, puzzle)}
          >
            {WAYS_IN[state] ?? 'Open'}
          </Button>
          {puzzle && finish && (
            <Button
              icon={Copy}
              onClick={() => copy({ puzzle, elapsed: finish.time, hintsUsed: finish.hints, attempt: 0 })}
            >
              Copy result
            </Button>
          )}
        </div>
        <output>{said}</output>
      </div>
    </section>
  );
}
