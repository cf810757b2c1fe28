import type { Graded } from '../library/catalogue';
import { firstDaily, loadDaily } from '../library/daily';
import { withKey } from '../game/same-clues';
import type { GameRecord } from '../storage/format';
import { datesBetween, daysAfter } from './dates';
import { readFinishes, type Finish } from './finishes';

export type DayState = 'untouched' | 'begun' | 'seen' | 'late' | 'on-time';

/** A date's daily puzzle, and what the player made of it. */
export interface Day {
  date: string;
  daily: Graded;
  game?: GameRecord;
  state: DayState;
  /** The first. */
  finish?: Finish;
}

/** A puzzle that is begun on its day may run past midnight. */
const isOnTime = (date: string, { begun, ended }: Finish) =>
  ended === date || (begun === date && ended === daysAfter(date, 1));

export function stateOf(
  date: string,
  summary: GameRecord['summary'] | undefined,
  finishes: Finish[],
): DayState {
  if (finishes.some((finish) => isOnTime(date, finish))) return 'on-time';
  if (summary?.bestTime !== undefined) return 'late';
  if (summary?.solved) return 'seen';
  return summary?.started ? 'begun' : 'untouched';
}

async function loadDay(date: string, games: GameRecord[]): Promise<Day> {
  const daily = await loadDaily(date);
  const game = withKey(games, daily.id).at(0);
  const finishes = game ? await readFinishes(game) : [];
  return { date, daily, game, state: stateOf(date, game?.summary, finishes), finish: finishes.at(0) };
}

/** Every day that has had a daily, today last. A device whose date is before the first has only today. */
export const loadDays = (today: string, games: GameRecord[]): Promise<Day[]> =>
  Promise.all(datesBetween([firstDaily(), today].sort()[0], today).map((date) => loadDay(date, games)));

/** Days in a row whose daily was solved on time. Today breaks no streak until it is over. */
export function streaksOf(days: readonly Pick<Day, 'state'>[]): { current: number; longest: number } {
  let current = 0;
  let longest = 0;
  for (const [n, { state }] of days.entries()) {
    if (state === 'on-time') longest = Math.max(longest, ++current);
    else if (n < days.length - 1) current = 0;
  }
  return { current, longest };
}

/** The current streak alone, for which no day before its start is read. */
export async function loadStreak(today: string, games: GameRecord[]): Promise<number> {
  const days = [await loadDay(today, games)];
  do days.unshift(await loadDay(daysAfter(days[0].date, -1), games));
  while (days[0].state === 'on-time');
  return streaksOf(days).current;
}
