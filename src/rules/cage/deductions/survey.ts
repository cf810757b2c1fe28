import type { Finding, Probe } from '../../../core/deduction';
import type { Fillings } from '../../../core/knowledge/cage-notes';
import type { Knowledge } from '../../../core/knowledge/knowledge';
import { aboutCage, cageText, counted, setText } from '../../../core/phrases';
import type { Cage } from '../../../puzzle/cages';
import { digitsOf } from '../../../puzzle/digits';
import type { HumanLevel } from '../../../puzzle/puzzle';
import { allOf, oneOf } from '../../../puzzle/words';
import { pointingText } from '../../pigeon/deductions/landing';
import { fillingsOf } from './fillings';

export type Rung = Exclude<HumanLevel, 'expert'>;

/** How many digit sets, readings or shapes a player is asked to go through at each level. */
export const SURVEY: Record<Rung, number> = { easy: 4, medium: 12, hard: Infinity };

/** The most options that a sentence spells out. */
export const LISTED = 6;

/** Looks at each cage that can still be filled, leaving out those whose digits may repeat. */
export const eachCage = (
  at: (k: Knowledge, cage: Cage, fillings: Fillings) => Finding | undefined,
  wanted: (k: Knowledge, cage: Cage) => boolean = () => true,
): Probe => ({
  sites: (k) => k.cages.length,
  at(k, id) {
    const cage = k.cages[id];
    if (cage.repeats || !wanted(k, cage)) return undefined;
    const fillings = fillingsOf(k, cage);
    return fillings.sets.length ? at(k, cage, fillings) : undefined;
  },
});

export const unfinished = (k: Knowledge, { id, size }: Cage): boolean => k.notes[id].known.length < size;

export const unfilled = (k: Knowledge, cage: Cage): boolean =>
  unfinished(k, cage) || k.notes[cage.id].known.some((cell) => !k.digits[cell]);

/** What a cage's digits have to do: "sum to 17 and point at cage C". */
export function dutyText(k: Knowledge, cage: Cage): string {
  const { sums, held } = k.notes[cage.id];
  const duties = [
    sums &&
      (sums.length && sums.length <= LISTED ? `sum to ${oneOf(sums)}` : 'make a sum that it is allowed'),
    held && `hold ${allOf(digitsOf(held))}`,
    cage.kind === 'pigeon' && pointingText(k, cage),
  ].filter((duty) => typeof duty === 'string');
  return duties.length ? allOf(duties) : 'hold different digits';
}

/** "To sum to 12, cage A needs 1236 or 1245". */
export function setsText(k: Knowledge, cage: Cage): string {
  const { sets } = fillingsOf(k, cage);
  const start = `To ${dutyText(k, cage)}, ${cageText(k, cage.id)}`;
  return sets.length <= LISTED
    ? `${start} can only be ${oneOf(sets.map(setText).sort())}`
    : `${start} has ${counted(sets.length, 'possible digit set')}`;
}

export const unfillable: Probe = {
  sites: (k) => k.cages.length,
  at(k, id) {
    const cage = k.cages[id];
    if (cage.repeats ? k.notes[id].sums?.length !== 0 : fillingsOf(k, cage).sets.length) return undefined;
    const text = () =>
      k.notes[id].shapes.length
        ? `${cageText(k, id)} has no way left to ${dutyText(k, cage)}.`
        : `${cageText(k, id)} has no room left.`;
    return { conclusions: [], tell: () => aboutCage(k, id, text()) };
  },
};
