// Dates are `YYYY-MM-DD`. They are counted in UTC, where no day is shortened by a change of the clocks.
import { range } from '../../src/util/lists';

const DAY = 86_400_000;

export const daysAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toJSON().slice(0, 10);

/** Both ends included. */
export const datesBetween = (first: string, last: string): string[] =>
  range((Date.parse(last) - Date.parse(first)) / DAY + 1).map((days) => daysAfter(first, days));

/** The first day of the month that is `months` after this date's. */
export function monthStart(date: string, months = 0): string {
  const day = new Date(date);
  return new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + months)).toJSON().slice(0, 10);
}

/** 0 for a Monday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

export const dateText = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
