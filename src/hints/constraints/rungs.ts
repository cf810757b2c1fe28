import type { Deduction } from '../proof/deduction';
import { agreeingWays } from './agreeing-ways';
import { clueCases, neededDigit } from './cases';
import { allowedDigits, countedDigit, partnerDigit } from './direct';
import { blockedPlaces, sharedPartner } from './neighbours';
import { sumBounds } from './sum-bounds';

/** The deductions for every rule that is made of constraints, by level and easiest first. */
export const CLUE_RUNGS = {
  easy: [allowedDigits, partnerDigit, countedDigit, sumBounds, agreeingWays, clueCases('easy')],
  medium: [sharedPartner, blockedPlaces, neededDigit('medium'), clueCases('medium')],
  hard: [clueCases('hard'), neededDigit('hard')],
} satisfies Record<string, Deduction[]>;
