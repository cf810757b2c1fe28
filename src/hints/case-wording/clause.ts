// A split in words, and the clause that it makes in a sentence.
import type { DigitSet } from '../../grid/digits';
import type { CageId } from '../../puzzle/cages';
import type { Case } from '../cases/case';
import type { Statement } from '../knowledge/statement';
import type { Ground } from '../proof/claim';
import type { Extras } from '../proof/lines';
import { anyDigit, cageText } from '../proof/phrases';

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
  /** What it leaves, unless that is nothing or just its one option. */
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

/** What a reader has just been told: the cage that "it" would be taken to mean, and digits that it does not have. */
export interface Context {
  it?: CageId;
  absent?: DigitSet;
  /** The sentence has already supposed or inferred something. */
  underWay?: boolean;
}

export const whoText = ({ k, cage }: Case, { it }: Context = {}): string =>
  it === cage.id ? 'it' : cageText(k, cage.id);

export function clauseOf(c: Case, { clause, absent = 0 }: Inference, context: Context = {}): string {
  const supposed = c.barred & ~c.k.notes[c.cage.id].barred;
  const news = absent & ~supposed & ~(context.it === c.cage.id ? (context.absent ?? 0) : 0);
  const who = whoText(c, context);
  if (!news) return clause(who);
  const lacks = `has no ${news & c.barred ? '' : 'place for '}${anyDigit(news)}`;
  // Said first in mid-sentence, a fact of the board would read as following from what came before.
  return context.underWay ? `${clause(who)} (it ${lacks})` : `${who} ${lacks}, so ${clause('it')}`;
}

/** The context once an inference about the cage has been told. */
export const after = (c: Case, { absent = 0 }: Inference, context: Context = {}): Context => ({
  it: c.cage.id,
  underWay: true,
  absent: absent | (context.it === c.cage.id ? (context.absent ?? 0) : 0),
});
