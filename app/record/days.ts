import { dailyGame, firstDaily } from '../library/daily';
import type { GameRecord } from '../storage/format';
import { datesBetween, daysAfter } from '../library/calendar';
import { outcomeReader, type Finish, type Outcome, type ReadOutcome } from './outcome';

export type DayState = 'untouched' | 'begun' | 'seen' | 'late' | 'on-time';

/** What the player made of a date's daily puzzle. */
export interface Day {
  date: string;
  game?: GameRecord;
  state: DayState;
  /** It breaks no streak yet: it is today's, or yesterday's and can still be finished in time. */
  pending: boolean;
  /** The first. */
  finish?: Finish;
}

/** A puzzle that is begun on its day may be finished on the next. */
const isInTime = (date: string, begun: string, ended: string) => begun <= date && ended <= daysAfter(date, 1);

export function standingOf(
  date: string,
  today: string,
  { begun = today, shown, finish }: Outcome,
  summary?: GameRecord['summary'],
): Pick<Day, 'state' | 'pending'> {
  if (finish) return { state: isInTime(date, begun, finish.date) ? 'on-time' : 'late', pending: false };
  if (shown) return { state: 'seen', pending: date === today };
  const pending = isInTime(date, begun, today);
  return { state: summary?.started || (pending && date < today) ? 'begun' : 'untouched', pending };
}

async function loadDay(date: string, today: string, games: GameRecord[], read: ReadOutcome): Promise<Day> {
  const game = await dailyGame(date, games);
  const outcome = game ? await read(game) : {};
  return { date, game, finish: outcome.finish, ...standingOf(date, today, outcome, game?.summary) };
}

/** Every day that has had a daily, today last. A device whose date is before the first has only today. */
export async function loadDays(today: string, games: GameRecord[]): Promise<Day[]> {
  const read = await outcomeReader();
  const dates = datesBetween([firstDaily(), today].sort()[0], today);
  return Promise.all(dates.map((date) => loadDay(date, today, games, read)));
}

/** The last days, back to the first that is lost to the streak. */
export async function loadLatestDays(today: string, games: GameRecord[]): Promise<Day[]> {
  const read = await outcomeReader();
  const days = [await loadDay(today, today, games, read)];
  do days.unshift(await loadDay(daysAfter(days[0].date, -1), today, games, read));
  while (days[0].state === 'on-time' || days[0].pending);
  return days;
}

/** Days in a row whose daily was solved on time. A streak is current until a day after it is lost. */
export function streaksOf(days: readonly Pick<Day, 'state' | 'pending'>[]): {
  current: number;
  longest: number;
} {
  let run = 0;
  let current = 0;
  let longest = 0;
  for (const { state, pending } of days) {
    run = state === 'on-time' ? run + 1 : 0;
    current = run || pending ? Math.max(current, run) : 0;
    longest = Math.max(longest, run);
  }
  return { current, longest };
}
