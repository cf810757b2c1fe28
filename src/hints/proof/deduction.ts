import type { Cell } from '../../grid/board';
import type { CageId } from '../../puzzle/cages';
import { digitsOf, SET_SIZE, type Digit, type DigitSet } from '../../grid/digits';
import type { FactOf } from '../../puzzle/facts';
import type { HumanLevel } from '../../puzzle/puzzle';
import type { Knowledge } from '../knowledge/knowledge';
import type { Step } from './step';

/** Something learnt that the board can show. */
export type Conclusion =
  | { type: 'place'; cell: Cell; digit: Digit }
  | { type: 'candidates'; cell: Cell; keep: DigitSet }
  | { type: 'sums'; cage: CageId; keep: number[] }
  /** The cage certainly points at `to`; at its cell `target`, where that is known. */
  | { type: 'link'; from: CageId; to: CageId; target?: Cell }
  | { type: 'no-link'; from: CageId; to: CageId }
  | FactOf<'member' | 'digit' | 'role' | 'struck-set' | 'struck-reading' | 'struck-shape'>;

export interface Telling extends Pick<Step, 'look' | 'where' | 'text' | 'because'> {
  /** What the reasoning takes for granted and the board does not show. It is told with the idea. */
  premise?: string;
  trail?: (Pick<Step, 'text' | 'because'> & { conclusions: Conclusion[] })[];
}

export interface Finding {
  /** Each is news. None at all means that the position is impossible. */
  conclusions: Conclusion[];
  /** Grading needs no words, so they are made on demand: before the knowledge next changes. */
  tell(): Telling;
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
  cells
    .filter((cell) => candidates[cell] & digits)
    .map((cell) => ({ type: 'candidates', cell, keep: candidates[cell] & ~digits }));

export const membership = (cage: CageId, cells: readonly Cell[], inside: boolean): Conclusion[] =>
  cells.map((cell) => ({ type: 'member', cage, cell, inside }));

/** The cells that conclusions are about. */
export const cellsIn = (conclusions: readonly Conclusion[]): Cell[] =>
  conclusions.flatMap((conclusion) => ('cell' in conclusion ? [conclusion.cell] : []));
