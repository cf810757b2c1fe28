import { range } from '../../src/util/lists';
import { KINDS, type HumanLevel, type Kind } from '../../src/puzzle/puzzle';

const DAY_MS = 86_400_000;

/** From Sunday, as `Date` counts. */
const WEEK: HumanLevel[] = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'];

const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

/** Both ends included, as `YYYY-MM-DD`. */
export const datesBetween = (first: string, last: string): string[] =>
  range(dayNumber(last) - dayNumber(first) + 1).map((days) =>
    new Date((dayNumber(first) + days) * DAY_MS).toISOString().slice(0, 10),
  );

/** Levels rise from Monday to Sunday while the kinds take turns, so three weeks bring every kind to every weekday. */
export const slotOf = (date: string): { kind: Kind; level: HumanLevel } => ({
  kind: KINDS[dayNumber(date) % KINDS.length],
  level: WEEK[new Date(date).getUTCDay()],
});
