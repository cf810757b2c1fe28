import { digitLockedInCage, setClash } from './cages/against-houses';
import { cageSets, digitInCage, digitSets, neededDigit, onlyPlaceInCage } from './cages/needed-digits';
import { neededPair } from './cages/needed-pair';
import { sharedPair } from './cages/shared-pair';
import { unfillable } from './cages/survey';
import { colourClues, sameDigit } from './colours/notes';
import { brokenColour, colourCount, colourDigits } from './colours/reading';
import { remainders } from './colours/remainders';
import { agreeingWays, brokenClue, clueCases, unsparedDigit } from './constraints/cases';
import { allowedDigits, countedDigit, partnerDigit, sumBounds } from './constraints/direct';
import { blockedPlaces, sharedPartner } from './constraints/neighbours';
import { missedSum, repeatingCage } from './constraints/totals';
import {
  cannotPoint,
  onlyPredecessor,
  onlySuccessor,
  successorPair,
  targetCell,
  unreachable,
} from './loops/links';
import { brokenChain, labelledPair, linkedPair, noEarlyClosing, separateLoops } from './loops/loop';
import { bigCage, noOne } from './loops/big-cages';
import { mutualArrows, splitTotal } from './loops/loop-of-two';
import { ruleOfNine } from './loops/rule-of-nine';
import { edge, postcode } from './loops/senders';
import { notedRole, tensDigit, unspellableSum } from './loops/roles';
import { envelope, sumsBack, sumsForward } from './loops/sums';
import { mustBePointedAt, unansweredReading } from './loops/targets';
import { loopTotal, missedTotal } from './loops/total';
import { MOST_CASES, type Deduction, type Difficulty, type Finder } from './proof/deduction';
import {
  bridge,
  contestedCells,
  equalDigits,
  everyShape,
  misfits,
  noShape,
  onlyOwner,
  wayToDigit,
} from './shapes/outline';
import { seeingSet } from './sudoku/seeing-sets';
import { emptyCell, hiddenSingle, homelessDigit, lastCell, nakedSingle } from './sudoku/singles';
import { hiddenSubset, lockedCandidates, nakedSubset } from './sudoku/subsets';
import { swordfish, xWing, yWing } from './sudoku/wings';
import { inniesAndOuties } from './tallies/innies';

/** The deductions for every rule that is made of constraints, by level and easiest first. */
export const CLUE_DEDUCTIONS = {
  easy: [allowedDigits, partnerDigit, colourDigits, countedDigit, sumBounds, agreeingWays, clueCases('easy')],
  medium: [sharedPartner, blockedPlaces, unsparedDigit('medium'), clueCases('medium')],
  hard: [clueCases('hard'), unsparedDigit('hard')],
  last: [seeingSet, colourClues, colourCount, remainders, sameDigit],
} satisfies Record<string, Deduction[]>;

type ByCases = (difficulty: Difficulty) => Deduction;

// Techniques whose level follows from their cases, by the first level that has them. Within one, those that reach a
// digit, an arrow or a cage's cell come before those that only make a note.
const FROM_EASY: ByCases[] = [
  linkedPair,
  labelledPair,
  onlySuccessor,
  targetCell,
  onlyPlaceInCage,
  neededPair,
  wayToDigit,
  cageSets,
  everyShape,
  sumsForward,
  neededDigit,
  digitSets,
  notedRole,
  repeatingCage,
  misfits,
  noShape,
  sumsBack,
];
const FROM_MEDIUM: ByCases[] = [onlyPredecessor, ...FROM_EASY, digitInCage, envelope];
const FROM_HARD: ByCases[] = [
  ...FROM_MEDIUM,
  sharedPair,
  contestedCells,
  mustBePointedAt,
  cannotPoint,
  successorPair,
  unansweredReading,
  setClash,
];

const on = (techniques: ByCases[], level: Difficulty['level'], mostCases = MOST_CASES[level]): Deduction[] =>
  techniques.map((technique) => technique({ level, mostCases }));

/** Every deduction, easiest first. Within a level, short proofs come before long ones. */
export const LADDER: readonly Deduction[] = [
  lastCell,
  hiddenSingle,
  nakedSingle,
  ...CLUE_DEDUCTIONS.easy,
  bridge,
  onlyOwner,
  tensDigit,
  equalDigits,
  mutualArrows,
  ...on([splitTotal, loopTotal], 'easy'),
  postcode,
  edge,
  bigCage,
  noOne,
  noEarlyClosing,
  ...on(FROM_EASY, 'easy', 2),
  unspellableSum,
  ...on(FROM_EASY, 'easy'),

  separateLoops,
  ...on([splitTotal, loopTotal, ruleOfNine], 'medium'),
  lockedCandidates,
  ...CLUE_DEDUCTIONS.medium,
  nakedSubset(2),
  hiddenSubset(2),
  digitLockedInCage,
  ...on(FROM_MEDIUM, 'medium', MOST_CASES.easy),
  ...on(FROM_MEDIUM, 'medium'),

  ...on([splitTotal, loopTotal, ruleOfNine], 'hard'),
  ...CLUE_DEDUCTIONS.hard,
  nakedSubset(3),
  hiddenSubset(3),
  ...on(FROM_HARD, 'hard'),
  xWing,
  inniesAndOuties,
  yWing,
  nakedSubset(4),
  hiddenSubset(4),
  swordfish,
  ...CLUE_DEDUCTIONS.last,

  ...on(FROM_HARD, 'expert', 2 * MOST_CASES.hard),
];

/** Proofs of any length, for when not even a what-if is to be had. */
export const LONG_PROOFS: readonly Deduction[] = on(FROM_HARD, 'expert');

/** The ways to see that a position is impossible, which end a what-if. */
export const DEAD_ENDS: readonly Finder[] = [
  emptyCell,
  homelessDigit,
  brokenClue,
  brokenColour,
  brokenChain,
  missedSum,
  unfillable,
  unreachable,
  missedTotal,
];
