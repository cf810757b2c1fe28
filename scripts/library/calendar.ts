import { KINDS, type HumanLevel, type Kind } from '../../src/puzzle/puzzle';
import { OFFERED_SYMMETRIES, type Wishes } from '../../src/puzzle/wishes';

/** Players have had the dailies up to this date, so those never change. */
export const LAST_RELEASED = '2027-01-07';

const DAY_MS = 86_400_000;

/** From Sunday, as `Date` counts. */
const WEEK: HumanLevel[] = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'];

const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

/** Levels rise from Monday to Sunday while the kinds take turns, so three weeks bring every kind to every weekday. */
export const slotOf = (date: string): { kind: Kind; level: HumanLevel } => ({
  kind: KINDS[dayNumber(date) % KINDS.length],
  level: WEEK[new Date(date).getUTCDay()],
});

/** A daily that is made for a Tuesday or a Thursday is symmetric. */
export const wishesOf = (date: string): Wishes =>
  [2, 4].includes(new Date(date).getUTCDay()) ? { symmetry: OFFERED_SYMMETRIES[dayNumber(date) % 2] } : {};
