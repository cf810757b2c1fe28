import { useSyncExternalStore } from 'react';
import type { Listed } from '../../src/puzzle/catalogue';
import { fetchList, graded, type Graded } from './catalogue';

/** The first and last dates in public/puzzles/daily, which the build looks up. */
declare const DAILY_RANGE: [string, string];

const DAY = 86_400_000;

/** `YYYY-MM-DD`, where the player is. */
export const dateOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, '0')).join('-');

/** The date whose stored puzzle is played on `date`. Outside its range, the list goes round again. */
export function storedDate(date: string, [first, last]: [string, string]): string {
  const start = Date.parse(first);
  const length = Date.parse(last) + DAY - start;
  const offset = (((Date.parse(date) - start) % length) + length) % length;
  return new Date(start + offset).toISOString().slice(0, 10);
}

function onTimePassing(check: () => void): () => void {
  // A timer alone will not do: it stands still while the device sleeps or the tab is frozen.
  const timer = setInterval(check, 10_000);
  document.addEventListener('visibilitychange', check);
  addEventListener('focus', check);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
    removeEventListener('focus', check);
  };
}

/** The player's date, kept up to date. */
export const useToday = (): string => useSyncExternalStore(onTimePassing, () => dateOf(new Date()));

export const firstDaily = (): string => DAILY_RANGE[0];

const months = new Map<string, Promise<Record<string, Listed>>>();

/** Fetched once, unless it fails. */
function loadMonth(month: string) {
  if (!months.has(month)) {
    months.set(month, fetchList(`daily/${month}.json`));
    months.get(month)!.catch(() => months.delete(month));
  }
  return months.get(month)!;
}

export async function loadDaily(today: string): Promise<Graded> {
  const date = storedDate(today, DAILY_RANGE);
  return graded((await loadMonth(date.slice(0, 7)))[date]);
}
