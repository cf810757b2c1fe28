import type { Cell } from '../../grid/board';
import { bit, digitsOf, SET_SIZE, setOf, type DigitSet } from '../../grid/digits';
import type { HumanLevel } from '../../puzzle/puzzle';
import type { Knowledge } from '../knowledge/knowledge';
import type { Scope } from '../knowledge/scopes';
import { placing, type Conclusion } from '../knowledge/statement';
import type { Step } from './step';

/** The most cases that a step of each level may have. */
export const MOST_CASES: Record<HumanLevel, number> = { easy: 4, medium: 8, hard: 16, expert: Infinity };

export interface Wording extends Pick<Step, 'look' | 'where' | 'text' | 'because' | 'why'> {
  /** What else the proof has shown, and is worth noting since later steps would only prove it again. */
  also?: Conclusion[];
  /** How many things it supposes in turn, to refute them. Several read better as several steps. */
  supposes?: number;
  /** A what-if: the supposition, each consequence, and last the contradiction. */
  trail?: (Pick<Step, 'text' | 'because' | 'why'> & { conclusions: readonly Conclusion[] })[];
}

export interface Finding {
  /** Each is news, and has a proof within the cases of its difficulty. None at all means that the position is impossible. */
  conclusions: Conclusion[];
  /**
   * The words and proof for some or all of the conclusions: a hint keeps only those that its goal needs.
   * Grading needs no words, so they are made on demand, before the knowledge next changes.
   */
  tell: (conclusions: readonly Conclusion[]) => Wording;
  /** Findings of one deduction that share it are so alike that whoever has read one needs no words for the others. */
  thought?: string;
}

/** Which conclusions are of any use. */
export type Wanted = (conclusion: Conclusion) => boolean;

export const ANY: Wanted = () => true;

/** A way of looking at the board, one numbered site (a cell, a cage, a digit of a house) at a time. */
export interface Finder {
  sites(knowledge: Knowledge): number;
  /** Without one, it may read anything. */
  scope?: Scope;
  /** Where it gives one finding of several, that should be a `wanted` one, or a plan has to keep the others to get past them. */
  at(knowledge: Knowledge, site: number, wanted: Wanted): Finding | undefined;
}

export type Technique = Pick<Step, 'technique' | 'name' | 'idea'>;

/** A level, and the most cases that a technique may take on it. */
export interface Difficulty {
  level: HumanLevel;
  mostCases: number;
}

/** One difficulty of the ladder. Whatever it finds must still follow, by it or an easier difficulty, when more is known. */
export interface Deduction extends Finder, Technique {
  level: HumanLevel;
  /** Set where the same technique has a difficulty for longer proofs too, which finds all that this one does. */
  mostCases?: number;
  /** A person who sees it strikes out all that it rules out, so a step does too. */
  isPattern?: true;
  /** It was found for one board where the ladder is stuck, so it is given whole. */
  isOneOff?: true;
}

/** Takes `digits` out of those cells that have any of them. */
export function eliminating(
  { candidates }: Knowledge,
  cells: readonly Cell[],
  digits: DigitSet,
): Conclusion[] {
  const conclusions: Conclusion[] = [];
  for (const cell of cells)
    for (const digit of digitsOf(candidates[cell] & digits))
      conclusions.push({ type: 'nowhere', cells: [cell], digits: bit(digit) });
  return conclusions;
}

/** The cell's digits that it is of use to strike out. */
export const wantedOut = ({ candidates }: Knowledge, cell: Cell, wanted: Wanted): DigitSet =>
  wanted === ANY
    ? candidates[cell]
    : setOf(
        digitsOf(candidates[cell]).filter((digit) =>
          wanted({ type: 'nowhere', cells: [cell], digits: bit(digit) }),
        ),
      );

/** Leaves a cell only the digits of `keep`, and places the digit if that is one. */
export function keeping(k: Knowledge, cell: Cell, keep: DigitSet): Conclusion[] {
  const left = k.candidates[cell] & keep;
  return SET_SIZE[left] === 1 && left !== k.candidates[cell]
    ? [placing(cell, digitsOf(left)[0])]
    : eliminating(k, [cell], ~keep);
}
