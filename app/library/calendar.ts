// Dates, and what each one's daily is to be. They are `YYYY-MM-DD`, counted in UTC, where no change of the clocks
// shortens a day.
import { KINDS, type HumanLevel, type Kind } from '../../src/puzzle/puzzle';
import { OFFERED_SYMMETRIES, type Wishes } from '../../src/puzzle/wishes';
import { range } from '../../src/util/lists';

const DAY_MS = 86_400_000;

/** From Sunday, as `Date` counts. */
const WEEK: HumanLevel[] = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'];

const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

/** Levels rise from Monday to Sunday while the kinds take turns, so three weeks bring every kind to every weekday. */
export const slotOf = (date: string): { kind: Kind; level: HumanLevel } => ({
  kind: KINDS.at(dayNumber(date) % KINDS.length)!,
  level: WEEK[new Date(date).getUTCDay()],
});

/** A daily that is made for a Tuesday or a Thursday is symmetric. */
const wishesOf = (date: string): Wishes =>
  [2, 4].includes(new Date(date).getUTCDay()) ? { symmetry: OFFERED_SYMMETRIES[dayNumber(date) % 2] } : {};

/** What the generator is given. */
export function orderOf(date: string): [Kind, HumanLevel, seed: number, Wishes] {
  const { kind, level } = slotOf(date);
  return [kind, level, Number(date.replaceAll('-', '')), wishesOf(date)];
}

const DAY_NAME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const dailyTitle = (date: string): string => `Daily, ${DAY_NAME.format(new Date(date))}`;

export const daysAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toJSON().slice(0, 10);

/** Both ends included. */
export const datesBetween = (first: string, last: string): string[] =>
  range((Date.parse(last) - Date.parse(first)) / DAY_MS + 1).map((days) => daysAfter(first, days));

/** The first day of the month that is `months` after this date's. */
export function monthStart(date: string, months = 0): string {
  const day = new Date(date);
  return new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + months)).toJSON().slice(0, 10);
}

/** 0 for a Monday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

export const dateText = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
