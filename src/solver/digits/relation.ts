import type { Pair } from '../../constraints/constraint';
import { ALL_DIGITS, type DigitSet } from '../../grid/digits';
import { lowest } from '../../util/bits';

/** Which digits of one cell go with which of another. Equal relations are one object, which is never changed. */
export class Relation {
  private static readonly known = new Map<string, Relation>();
  private static readonly byTest = new WeakMap<Pair['allows'], Relation>();

  /** For each set of the first cell's candidates, the digits that it leaves the second. */
  readonly partners = new Uint16Array(ALL_DIGITS + 1);
  /** The same, seen from the second cell. */
  readonly reverse: Relation;
  /** What the two digits always add up to, if anything. */
  readonly total?: number;

  private constructor(private readonly ofDigit: readonly DigitSet[]) {
    Relation.known.set(String.fromCharCode(...ofDigit), this);
    for (let set = 1; set <= ALL_DIGITS; set++)
      this.partners[set] = this.partners[set & (set - 1)] | ofDigit[lowest(set)];
    const totals = ofDigit.reduce((bits, set, i) => bits | (set << (i + 2)), 0);
    if (totals && totals === 1 << lowest(totals)) this.total = lowest(totals);
    this.reverse = Relation.where((first, second) => (ofDigit[second - 1] & (1 << (first - 1))) !== 0);
  }

  private static of(ofDigit: readonly DigitSet[]): Relation {
    return Relation.known.get(String.fromCharCode(...ofDigit)) ?? new Relation(ofDigit);
  }

  static where(allows: Pair['allows']): Relation {
    let relation = Relation.byTest.get(allows);
    if (relation) return relation;
    const ofDigit = [0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let first = 0; first < 9; first++)
      for (let second = 0; second < 9; second++)
        if (allows(first + 1, second + 1)) ofDigit[first] |= 1 << second;
    relation = Relation.of(ofDigit);
    Relation.byTest.set(allows, relation);
    return relation;
  }

  and(other: Relation): Relation {
    return this.ofDigit.every((set, i) => !(set & ~other.ofDigit[i]))
      ? this
      : Relation.of(this.ofDigit.map((set, i) => set & other.ofDigit[i]));
  }
}

export const UNEQUAL = Relation.where((a, b) => a !== b);
