import { KINDS, type HumanLevel, type Kind, type Puzzle } from '../../src/puzzle/puzzle';
import { total } from '../../src/util/lists';
import { kindsIn } from '../library/catalogue';
import type { Finish } from './outcome';

/** A puzzle that the player has solved. */
export interface Solved {
  puzzle: Puzzle;
  /** Left out where it cannot be graded. */
  level?: HumanLevel;
  /** The first, since a second go at a puzzle is no measure of it. */
  finish: Finish;
  bestTime: number;
}

export interface Tally {
  solved: number;
  unaided: number;
  bestTime: number;
  medianTime: number;
}

function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return total([Math.floor, Math.ceil].map((round) => sorted[round((sorted.length - 1) / 2)])) / 2;
}

export const tallyOf = (solves: readonly Solved[]): Tally => ({
  solved: solves.length,
  unaided: solves.filter(({ finish }) => !finish.hints).length,
  bestTime: Math.min(...solves.map(({ bestTime }) => bestTime)),
  medianTime: median(solves.map(({ finish }) => finish.time)),
});

/** The one kind that a puzzle counts under, if it has any of ours. */
export const kindOf = (puzzle: Puzzle): Kind | undefined =>
  KINDS.findLast((kind) => kindsIn(puzzle).includes(kind));

/** How many hints each technique took, most first. */
export function hintedTechniques(solves: readonly Solved[]): [technique: string, hints: number][] {
  const counts = new Map<string, number>();
  for (const technique of solves.flatMap(({ finish }) => finish.techniques))
    counts.set(technique, (counts.get(technique) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
