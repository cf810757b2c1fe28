import type { LessonId } from '../../course/outline';
import type { Progress } from '../../storage/course';
import * as anyCage from './any-cage';
import * as big from './big-cages';
import * as breakIns from './break-ins';
import * as hidden from './hidden-pigeon';
import * as loop from './loop';
import * as pigeon from './pigeon';
import * as senders from './senders';
import * as shapes from './shapes';
import { START } from './start';
import type { Step } from './step';
import * as sudoku from './sudoku';

export const STEPS: Record<LessonId, Step[]> = {
  start: START,
  'one-or-two': pigeon.ONE_OR_TWO,
  'next-cage': pigeon.NEXT_CAGE,
  'name-a-cell': pigeon.NAME_A_CELL,
  'possible-sums': pigeon.POSSIBLE_SUMS,
  'sums-forward': pigeon.PASS_A_SUM,
  postcode: senders.POSTCODE,
  edge: senders.EDGE,
  'big-cages': big.BIG_CAGES,
  'no-one': big.NO_ONE,
  labels: loop.LABELS,
  'loop-total': loop.LOOP_TOTAL,
  'loop-of-two': loop.LOOP_OF_TWO,
  'previous-cage': loop.PREVIOUS_CAGE,
  envelope: senders.ENVELOPE,
  'rule-of-nine': loop.RULE_OF_NINE,
  'draw-a-cage': shapes.DRAW_A_CAGE,
  bridges: shapes.BRIDGES,
  'digit-sets': shapes.DIGIT_SETS,
  walls: shapes.WALLS,
  misfits: shapes.MISFITS,
  'every-shape': shapes.EVERY_SHAPE,
  contested: shapes.CONTESTED,
  'target-cell': hidden.TARGET_CELL,
  'reach-a-tens': hidden.REACH_A_TENS,
  'pointed-cell': hidden.POINTED_CELL,
  'digit-in-cage': anyCage.DIGIT_IN_CAGE,
  'shared-pair': anyCage.SHARED_PAIR,
  innies: anyCage.INNIES,
  'what-if': anyCage.WHAT_IF,
  singles: sudoku.SINGLES,
  'locked-candidates': sudoku.LOCKED_CANDIDATES,
  subsets: sudoku.SUBSETS,
  wings: sudoku.WINGS,
  'house-sums': breakIns.SUMS,
  'set-equivalence': breakIns.SET_EQUIVALENCE,
  counting: breakIns.COUNTING,
  colouring: breakIns.COLOURING,
  chains: breakIns.CHAINS,
};

export const progressId = (lesson: LessonId, step: Step): string => `${step.first ?? lesson}/${step.id}`;

/** Whether each of the lesson's steps is done. */
export const stepsDone = (progress: Progress, lesson: LessonId): boolean[] =>
  STEPS[lesson].map((step) => !!progress[progressId(lesson, step)]?.done);
