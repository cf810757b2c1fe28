import type { Deduction, Probe, Supposition } from '../core/deduction';
import type { Knowledge } from '../core/knowledge/knowledge';
import { digitLockedInCage, setClash } from './cage/deductions/against-houses';
import { digitSets } from './cage/deductions/digit-sets';
import { digitInCage, onlyPlaceInCage } from './cage/deductions/needed-digits';
import { sharedPair } from './cage/deductions/shared-pair';
import { setSuppositions } from './cage/deductions/suppositions';
import { unfillable } from './cage/deductions/survey';
import { lockedCandidates } from './houses/deductions/locked';
import { emptyCell, hiddenSingle, homelessDigit, lastCell, nakedSingle } from './houses/deductions/singles';
import { hiddenSubset, nakedSubset } from './houses/deductions/subsets';
import { digitSuppositions } from './houses/deductions/suppositions';
import { swordfish, xWing, yWing } from './houses/deductions/wings';
import { inniesAndOuties } from './killer/deductions/innies';
import { repeatingCage } from './killer/deductions/repeats';
import {
  onlyPredecessor,
  onlySuccessor,
  successorPair,
  targetCell,
  unreachable,
} from './pigeon/deductions/links';
import { brokenChain, labelledPair, noEarlyClosing, separateLoops } from './pigeon/deductions/loop';
import { notedRole, tensDigit, unspellableSum } from './pigeon/deductions/roles';
import { sumsBack, sumsForward } from './pigeon/deductions/sums';
import { linkSuppositions, sumSuppositions } from './pigeon/deductions/suppositions';
import { mustBePointedAt, unanswerableReadings } from './pigeon/deductions/targets';
import { loopTotal, missedTotal } from './pigeon/deductions/total';
import { contestedCells, onlyOwner } from './shapes/deductions/contested';
import { bridge, equalDigits, everyShape, misfits, noShape } from './shapes/deductions/outline';
import { shapeSuppositions } from './shapes/deductions/suppositions';

/** Every deduction, easiest first. */
export const LADDER: readonly Deduction[] = [
  lastCell,
  hiddenSingle,
  nakedSingle,
  bridge,
  onlyOwner,
  onlySuccessor('easy'),
  targetCell,
  sumsForward('easy'),
  tensDigit,
  onlyPlaceInCage('easy'),
  everyShape('easy'),
  digitSets('easy'),
  unspellableSum,
  notedRole,
  repeatingCage,
  equalDigits,
  misfits('easy'),
  noShape('easy'),
  sumsBack('easy'),

  labelledPair,
  onlySuccessor('medium'),
  onlyPredecessor,
  onlyPlaceInCage('medium'),
  everyShape('medium'),
  lockedCandidates,
  digitInCage('medium'),
  digitSets('medium'),
  sumsForward('medium'),
  sumsBack('medium'),
  separateLoops,
  nakedSubset(2),
  hiddenSubset(2),
  digitLockedInCage,
  sharedPair('medium'),
  misfits('medium'),
  noShape('medium'),
  contestedCells('medium'),
  mustBePointedAt('medium'),

  noEarlyClosing,
  onlySuccessor('hard'),
  onlyPlaceInCage('hard'),
  everyShape('hard'),
  successorPair,
  sharedPair('hard'),
  loopTotal,
  digitSets('hard'),
  digitInCage('hard'),
  sumsForward('hard'),
  sumsBack('hard'),
  misfits('hard'),
  noShape('hard'),
  contestedCells('hard'),
  mustBePointedAt('hard'),
  unanswerableReadings,
  nakedSubset(3),
  hiddenSubset(3),
  xWing,
  setClash,
  inniesAndOuties,
  yWing,
  nakedSubset(4),
  hiddenSubset(4),
  swordfish,
];

/** The ways to see that a position is impossible, which end a what-if. */
export const DEAD_ENDS: readonly Probe[] = [
  emptyCell,
  homelessDigit,
  brokenChain,
  unfillable,
  unreachable,
  missedTotal,
];

/** What a what-if can try, where there are at most `most` alternatives. */
export const suppositionsOf = (k: Knowledge, most: number): Supposition[] =>
  [linkSuppositions, shapeSuppositions, digitSuppositions, sumSuppositions, setSuppositions]
    .flatMap((source) => source(k, most))
    .sort((a, b) => a.among - b.among);
