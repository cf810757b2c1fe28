import type { Cell } from '../../grid/board';
import type { CageId } from '../../puzzle/cages';
import { digitsOf, SET_SIZE, type DigitSet } from '../../grid/digits';
import type { HumanLevel } from '../../puzzle/puzzle';
import type { Knowledge } from '../knowledge/knowledge';
import { unique } from '../../util/lists';
import type { Conclusion } from '../knowledge/conclusion';
import type { Line, Step } from './step';

export type { Conclusion };

export interface Telling extends Pick<Step, 'look' | 'where' | 'text' | 'because'> {
  /** What the reasoning takes for granted and the board does not show. It is told with the idea. */
  premise?: string;
  why?: Line[];
  trail?: (Pick<Step, 'text' | 'because'> & { conclusions: Conclusion[] })[];
}

export interface Finding {
  /** Each is news. None at all means that the position is impossible. */
  conclusions: Conclusion[];
  /**
   * The words and proof for some or all of the conclusions: a hint keeps only those that its goal needs.
   * Grading needs no words, so they are made on demand, before the knowledge next changes.
   */
  tell(conclusions: readonly Conclusion[]): Telling;
}

/** A way of looking at the board, one numbered site (a cell, a cage, a digit of a house) at a time. */
export interface Probe {
  sites(knowledge: Knowledge): number;
  at(knowledge: Knowledge, site: number): Finding | undefined;
}

export type Technique = Pick<Step, 'technique' | 'name' | 'idea'>;

/** One rung of the ladder. Whatever it finds must still follow, by it or an easier rung, when more is known. */
export interface Deduction extends Probe, Technique {
  level: HumanLevel;
}

/** Something that a what-if can try. */
export interface Supposition {
  /** How many alternatives it is one of. The fewer, the more is gained by ruling it out. */
  among: number;
  supposed: Conclusion[];
  /** What is learnt if it fails. */
  refuted(knowledge: Knowledge): Conclusion[];
  /** Its `text` is the supposition ("r1c1 is 5"), and `otherwise` what is learnt ("r1c1 is 3"). */
  tell(knowledge: Knowledge): Telling & { otherwise: string };
}

/** Narrows a cell to `keep`, which places the digit if only one is left. */
export const narrowing = (cell: Cell, keep: DigitSet): Conclusion =>
  SET_SIZE[keep] === 1
    ? { type: 'place', cell, digit: digitsOf(keep)[0] }
    : { type: 'candidates', cell, keep };

/** Takes `digits` out of those cells that have any of them. */
export const eliminating = (
  { candidates }: Knowledge,
  cells: readonly Cell[],
  digits: DigitSet,
): Conclusion[] =>
  cells.flatMap((cell) =>
    digitsOf(candidates[cell] & digits).map((digit) => ({ type: 'struck-digit' as const, cell, digit })),
  );

/** Leaves a cell only the digits of `keep`, and places the digit if that is one. */
export function keeping(k: Knowledge, cell: Cell, keep: DigitSet): Conclusion[] {
  const left = k.candidates[cell] & keep;
  return SET_SIZE[left] === 1 && left !== k.candidates[cell]
    ? [{ type: 'place', cell, digit: digitsOf(left)[0] }]
    : eliminating(k, [cell], ~keep);
}

export const membership = (cage: CageId, cells: readonly Cell[], inside: boolean): Conclusion[] =>
  cells.map((cell) => ({ type: 'member', cage, cell, inside }));

/** The cells that conclusions are about. */
export const cellsIn = (conclusions: readonly Conclusion[]): Cell[] =>
  unique(conclusions.flatMap((conclusion) => ('cell' in conclusion ? [conclusion.cell] : [])));
