import type { Listed } from '../../src/puzzle/catalogue';
import { fetchList, graded, type Graded } from './catalogue';

/** The months that public/puzzles/daily holds. */
export const FIRST_MONTH = '2026-12';
export const LAST_MONTH = '2028-01';

/** The year that dates outside those months go round again. */
const REPEATED_YEAR = '2027';

/** `YYYY-MM-DD`, where the player is. */
export const dateOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, '0')).join('-');

const monthOf = (date: string) => date.slice(0, 7);

/** The date whose stored puzzle is played on `date`. */
export function storedDate(date: string): string {
  if (monthOf(date) >= FIRST_MONTH && monthOf(date) <= LAST_MONTH) return date;
  return REPEATED_YEAR + date.slice(4).replace('-02-29', '-02-28');
}

export async function loadDaily(today: Date): Promise<Graded> {
  const date = storedDate(dateOf(today));
  const month = await fetchList<Record<string, Listed>>(`daily/${monthOf(date)}.json`);
  return graded(month[date]);
}
