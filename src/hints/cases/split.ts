import type { DigitSet } from '../../grid/digits';
import type { Statement } from '../knowledge/statement';
import type { Ground } from '../proof/claim';
import type { Extras } from '../proof/lines';
import type { Case } from './case';

/** Words about a cage, given what to call it: "cage A" in a line of its own, and "it" within a longer sentence. */
export type Clause = (who: string) => string;

/** The kind of dead end that a case comes to. */
export type Fault = 'address' | 'spelling' | 'reading' | 'sum' | 'digits' | 'sight' | 'shape' | 'other';

/** One inference in words, with the lines that it cites and what it lights. */
export interface Inference extends Omit<Extras, 'text'> {
  by: Ground;
  clause: Clause;
  /** The digits that it relies on the cage not having. They are said with it, unless they just have been. */
  absent?: DigitSet;
  /** The dead end that it is, where `by` does not tell. */
  fault?: Fault;
}

export interface SplitWording extends Inference {
  /** What it leaves. Absent where it leaves nothing. */
  says?: Statement;
  /** Stands in for `clause` and all of its cases in a gist, where it lists too much: "each set that it can be fails". */
  summary?: Clause;
  /** It only lists again what was just supposed. */
  restates?: boolean;
  /** Stands in for `clause` and its groups in a gist: what is left once they are gone, and why. */
  ungrouped?: Clause;
  /** One for each of the split's `groups`. */
  groups?: (Inference & { says: Statement })[];
}

/**
 * One look at a case, which leaves a few options. With none the case is over, and with one the proof goes straight on.
 * Whatever rules an option out unlisted must be plain at a glance, and cited.
 */
export interface Split {
  /** The same for the same question on a case that knows more or less. */
  id: string;
  options: Statement[];
  /** How many more cases it has, each of them several options that end at once for one reason. */
  groups: number;
  /** It only reads a note off the board, so it costs a reader nothing. */
  noted?: boolean;
  /** Where the options go on, if not in the same cage. */
  goesOnIn?: Case;
  tell(): SplitWording;
}

export const sizeOf = ({ options, groups }: Split): number => options.length + groups;

export const isForced = ({ options, groups, goesOnIn }: Split): boolean =>
  options.length === 1 && !groups && !goesOnIn;

export const deadEnd = (id: string, tell: () => Inference): Split => ({ id, options: [], groups: 0, tell });

/** The most options that a clause names in passing. */
export const LISTED = 4;
