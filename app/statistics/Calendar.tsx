import { Check, ChevronLeft, ChevronRight, Ellipsis, Eye, type LucideIcon } from 'lucide-react';
import { create } from 'zustand';
import { datesBetween, dateText, daysAfter, monthStart, weekdayOf } from '../library/calendar';
import type { Day, DayState } from '../record/days';
import { IconButton } from '../ui/Button';
import { repeatable } from '../ui/double-taps';
import styles from './Calendar.module.css';
import { DayCard } from './DayCard';

const LOOKS: Record<DayState, { words: string; icon?: LucideIcon }> = {
  'on-time': { words: 'Solved on the day', icon: Check },
  late: { words: 'Solved later', icon: Check },
  begun: { words: 'Begun', icon: Ellipsis },
  seen: { words: 'Solution seen', icon: Eye },
  untouched: { words: 'Not played' },
};

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** Outlives the screen, so that the player comes back from a game to the same day. */
const useChosenDate = create<string | undefined>(() => undefined);

function DayButton({ date, day, chosen }: { date: string; day?: Day; chosen: boolean }) {
  const number = Number(date.slice(8));
  const { words, icon: Icon } = day ? LOOKS[day.state] : { words: 'No puzzle yet', icon: undefined };
  return (
    <button
      type="button"
      className={styles.day}
      style={number === 1 ? { gridColumnStart: weekdayOf(date) + 1 } : undefined}
      data-state={day?.state}
      disabled={!day}
      aria-pressed={chosen}
      aria-label={`${dateText(date, { day: 'numeric', month: 'long' })}: ${words}`}
      onClick={() => useChosenDate.setState(date)}
    >
      {number}
      {Icon && <Icon aria-hidden />}
    </button>
  );
}

/** A month of dailies, beside the one that is chosen. The last of the `days` is today. */
export function Calendar({ days }: { days: Day[] }) {
  const date = useChosenDate();
  const chosen = days.find((day) => day.date === date) ?? days.at(-1)!;
  const month = monthStart(chosen.date);
  const turn = (months: number) => {
    const to = days.findLast((day) => monthStart(day.date) === monthStart(month, months));
    return { disabled: !to, onClick: () => useChosenDate.setState(to?.date), ...repeatable() };
  };
  return (
    <div className={styles.calendar}>
      <div className={styles.month}>
        <header>
          <h2 aria-live="polite">{dateText(month, { month: 'long', year: 'numeric' })}</h2>
          <IconButton icon={ChevronLeft} label="Earlier month" {...turn(-1)} />
          <IconButton icon={ChevronRight} label="Later month" {...turn(1)} />
        </header>
        <div className={styles.days}>
          {WEEKDAYS.map((name) => (
            <span key={name} aria-hidden>
              {name}
            </span>
          ))}
          {datesBetween(month, daysAfter(monthStart(month, 1), -1)).map((each) => (
            <DayButton
              key={each}
              date={each}
              day={days.find((day) => day.date === each)}
              chosen={each === chosen.date}
            />
          ))}
        </div>
        <p className={styles.legend} aria-hidden>
          {(['on-time', 'late', 'begun'] as const).map((state) => (
            <span key={state}>
              <i data-state={state} />
              {LOOKS[state].words}
            </span>
          ))}
        </p>
      </div>
      <DayCard key={chosen.date} day={chosen} />
    </div>
  );
}
