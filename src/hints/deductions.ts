import type { Deduction, Probe, Supposition } from './proof/deduction';
import type { Knowledge } from './knowledge/knowledge';
import { digitLockedInCage, setClash } from './cages/against-houses';
import { digitSets } from './cages/digit-sets';
import { digitInCage, onlyPlaceInCage } from './cages/needed-digits';
import { sharedPair } from './cages/shared-pair';
import { setSuppositions } from './cages/suppositions';
import { unfillable } from './cages/survey';
import { lockedCandidates } from './sudoku/locked';
import { emptyCell, hiddenSingle, homelessDigit, lastCell, nakedSingle } from './sudoku/singles';
import { hiddenSubset, nakedSubset } from './sudoku/subsets';
import { digitSuppositions } from './sudoku/suppositions';
import { swordfish, xWing, yWing } from './sudoku/wings';
import { inniesAndOuties } from './killer/innies';
import { repeatingCage } from './killer/repeats';
import { onlyPredecessor, onlySuccessor, successorPair, targetCell, unreachable } from './loops/links';
import { brokenChain, labelledPair, noEarlyClosing, separateLoops } from './loops/loop';
import { notedRole, tensDigit, unspellableSum } from './loops/roles';
import { sumsBack, sumsForward } from './loops/sums';
import { linkSuppositions, sumSuppositions } from './loops/suppositions';
import { mustBePointedAt, unanswerableReadings } from './loops/targets';
import { loopTotal, missedTotal } from './loops/total';
import { contestedCells, onlyOwner } from './shapes/contested';
import { bridge, equalDigits, everyShape, misfits, noShape } from './shapes/outline';
import { shapeSuppositions } from './shapes/suppositions';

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
