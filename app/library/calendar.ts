// What each date's daily is to be, whether it is listed ahead or made on the day.
import { KINDS, type HumanLevel, type Kind } from '../../src/puzzle/puzzle';
import { OFFERED_SYMMETRIES, type Wishes } from '../../src/puzzle/wishes';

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
