// The shape of a solve: how it opens, how long the cages matter, and how much of it is at the puzzle's level.
import { CLUE_DEDUCTIONS } from '../hints/deductions';
import type { Knowledge } from '../hints/knowledge/knowledge';
import { isComplete, learn } from '../hints/knowledge/learn';
import { atMost, hardest, ladderUpTo, sweepFirst } from '../hints/ladder';
import { plan } from '../hints/plan';
import { ANY, MOST_CASES } from '../hints/proof/deduction';
import type { Job } from '../util/job';
import { loopTotal } from '../hints/loops/total';
import type { Step } from '../hints/proof/step';
import { bridge } from '../hints/shapes/outline';
import { hiddenSubset, lockedCandidates, nakedSubset } from '../hints/sudoku/subsets';
import { hiddenSingle, lastCell, nakedSingle } from '../hints/sudoku/singles';
import { swordfish, xWing, yWing } from '../hints/sudoku/wings';
import { WHAT_IF } from '../hints/what-if';
import type { Level } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { total } from '../util/lists';

/** The little that is measured of a step. */
interface Stride extends Pick<Step, 'technique' | 'level'> {
  /** How many digits it places. */
  placed: number;
}

/** What a player does without thinking. Anything else is a real deduction. */
const ROUTINE = [lastCell, hiddenSingle, nakedSingle, bridge];

const SUDOKU = [
  lastCell,
  hiddenSingle,
  nakedSingle,
  lockedCandidates,
  xWing,
  swordfish,
  yWing,
  ...([2, 3, 4] as const).flatMap((size) => [nakedSubset(size), hiddenSubset(size)]),
];

const among = (techniques: readonly Pick<Step, 'technique'>[]) => {
  const ids = new Set(techniques.map(({ technique }) => technique));
  return ({ technique }: Pick<Step, 'technique'>) => ids.has(technique);
};

export const isRoutine = among(ROUTINE);

const isTotal = among([loopTotal({ level: 'hard', mostCases: MOST_CASES.hard })]);

/** A what-if may use no cage, so it does not count as a cage step. */
const isCageless = among([...SUDOKU, ...Object.values(CLUE_DEDUCTIONS).flat(), WHAT_IF]);

export interface PathShape {
  /** That of its hardest step. */
  level: Level;
  /** The steps at that level. */
  ownSteps: number;
  /** The share of its digits that come after the last cage step. Drawing cages on a full grid is not one. */
  tail: number;
  /** Forced bridges before the first real deduction. */
  bridges: number;
  usesTotal: boolean;
}

function shapeOfPath(path: readonly Stride[]): PathShape {
  const level = hardest(path.map((stride) => stride.level));
  const solving = path.slice(0, path.findLastIndex(({ placed }) => placed) + 1);
  const digitsFrom = (start: number) => total(solving.slice(start).map(({ placed }) => placed));
  const firstReal = path.findIndex((stride) => !isRoutine(stride));
  const opening = firstReal < 0 ? path : path.slice(0, firstReal);
  return {
    level,
    ownSteps: path.filter((stride) => stride.level === level).length,
    tail: digitsFrom(solving.findLastIndex((stride) => !isCageless(stride)) + 1) / (digitsFrom(0) || 1),
    bridges: opening.filter(({ technique }) => technique === bridge.technique).length,
    usesTotal: path.some(isTotal),
  };
}

export const shapeOf = (steps: readonly Step[]): PathShape =>
  shapeOfPath(steps.map(({ technique, level, place }) => ({ technique, level, placed: place.length })));

/** The shape that the hints would take from `k`, found without their words, and so several times as fast. */
export function* plannedShape(k: Knowledge, solution?: Solution): Job<PathShape | undefined> {
  const path: Stride[] = [];
  while (!isComplete(k)) {
    const uses = yield* plan(k.copy(), solution, ANY);
    if (!uses.length) return undefined;
    for (const { finder, conclusions } of uses) {
      learn(k, conclusions);
      const placed = conclusions.filter(({ type }) => type === 'digit').length;
      path.push({ technique: finder.technique, level: finder.level, placed });
    }
  }
  return shapeOfPath(path);
}

/** About the `bridges` of the path from `k`, without finding the rest of it. */
export function openingBridges(k: Knowledge): number {
  let bridges = 0;
  for (let swept; (swept = sweepFirst(k, ROUTINE));) if (swept.deduction === bridge) bridges += swept.found;
  return bridges;
}

/** Whether the level's other steps get stuck without the loop's total. What-ifs are too slow to ask, so at expert the path decides. */
export function needsTotal(k: Knowledge, { level, usesTotal }: PathShape): boolean {
  if (!usesTotal || !atMost(level, 'hard')) return usesTotal;
  const others = ladderUpTo(level).filter((rung) => !isTotal(rung));
  while (sweepFirst(k, others));
  return !isComplete(k);
}
