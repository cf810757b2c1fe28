import type { Job } from '../util/job';
import { Knowledge } from './knowledge/knowledge';
import { knowledgeOf } from './knowledge/learn';
import { startPosition } from '../puzzle/position';
import type { HumanLevel, Level, Puzzle } from '../puzzle/puzzle';
import { deadEnd, hardest, ladderUpTo, sweep, sweepEasiest } from './ladder';
import { isComplete, openness } from './progress';
import { findWhatIf, WHAT_IF } from './what-if';

export interface Climb {
  /** That of the hardest step taken. Harder steps are only tried when the easier ones are stuck. */
  level: Level;
  /** Steps by technique, idle ones included. */
  techniques: Record<string, number>;
}

export interface Grade extends Climb {
  /** The ladder found every digit, every shape and the loop order, which proves that each is the only one. */
  solved: boolean;
  /** How far it got, from 0 to 1. */
  progress: number;
}

/** Learns, in place, all that the hints would find up to `maxLevel`, without their words or trimming. */
export function* climb(k: Knowledge, maxLevel: HumanLevel, maxWhatIfs = Infinity): Job<Climb> {
  const ladder = ladderUpTo(maxLevel);
  const levels = new Set<Level>();
  const techniques: Climb['techniques'] = {};
  for (let done = 1; !isComplete(k); done++) {
    let step = sweepEasiest(k, ladder);
    if (!step && maxLevel === 'expert' && (techniques[WHAT_IF.technique] ?? 0) < maxWhatIfs && !deadEnd(k)) {
      const deduction = yield* findWhatIf(k);
      step = deduction && { deduction, found: sweep(k, deduction) };
    }
    if (!step) break;
    const { level, technique } = step.deduction;
    levels.add(level);
    techniques[technique] = (techniques[technique] ?? 0) + step.found;
    yield { doing: 'Reasoning', done };
  }
  return { level: hardest(levels), techniques };
}

export function* grade(puzzle: Puzzle, maxLevel: HumanLevel = 'expert'): Job<Grade> {
  const k = knowledgeOf(puzzle, startPosition(puzzle));
  const climbed = yield* climb(k, maxLevel);
  const broken = !!deadEnd(k);
  const solved = !broken && isComplete(k);
  const progress = solved ? 1 : broken ? 0 : 1 - openness(k) / (1 + openness(new Knowledge(puzzle)));
  return { ...climbed, solved, progress };
}

/** Whether the ladder's steps for plain sudoku, ignoring the cages, place any digit at the start. */
export function plainSudokuPlacesDigit(puzzle: Puzzle): boolean {
  const k = knowledgeOf({ ...puzzle, rules: [] }, startPosition(puzzle));
  const ladder = ladderUpTo('hard');
  while (sweepEasiest(k, ladder))
    if (k.digits.some((digit, cell) => digit !== puzzle.givens[cell])) return true;
  return false;
}
