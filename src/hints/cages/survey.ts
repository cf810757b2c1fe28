import type { Finding, Probe } from '../proof/deduction';
import type { Fillings } from '../knowledge/cage-notes';
import type { Knowledge } from '../knowledge/knowledge';
import { aboutCage, cageText } from '../proof/phrases';
import type { Cage } from '../../puzzle/cages';
import type { HumanLevel } from '../../puzzle/puzzle';
import { loopSumsText } from './landing';
import { fillingsOf } from './fillings';
import { unfillableText } from './wording';

export type Rung = Exclude<HumanLevel, 'expert'>;

/** How many digit sets, readings or shapes a player is asked to go through at each level. */
export const SURVEY: Record<Rung, number> = { easy: 4, medium: 12, hard: Infinity };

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
    const finding = fillings.sets.length ? at(k, cage, fillings) : undefined;
    return (
      finding && { ...finding, tell: (kept) => ({ ...finding.tell(kept), premise: loopSumsText(k, cage) }) }
    );
  },
});

export const unfinished = (k: Knowledge, { id, size }: Cage): boolean => k.notes[id].known.length < size;

export const unfilled = (k: Knowledge, cage: Cage): boolean =>
  unfinished(k, cage) || k.notes[cage.id].known.some((cell) => !k.digits[cell]);

export const unfillable: Probe = {
  sites: (k) => k.cages.length,
  at(k, id) {
    const cage = k.cages[id];
    if (cage.repeats ? k.notes[id].sums?.length !== 0 : fillingsOf(k, cage).sets.length) return undefined;
    const text = () =>
      k.notes[id].shapes.length ? `${unfillableText(k, cage)}.` : `${cageText(k, id)} has no room left.`;
    return { conclusions: [], tell: () => aboutCage(k, id, text()) };
  },
};
