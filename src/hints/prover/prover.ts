// The search for the cheapest refutation of a case. It knows no rule and no word: a subject brings its own ideas.
import { total } from '../../util/lists';
import { isForced, joined, sizeOf, type Refutation, type Split } from './argument';

/** What an idea may know of the search that asks it. */
export interface Asking {
  /** The cases that are left to spend. */
  most: number;
  /** How wide a split may be: less inside another case, and anything once no other is left. */
  width: 'nested' | 'usual' | 'any';
  /** For an idea to add its work to. */
  search: { work: number };
}

/** A question that a person asks of a case, such as "which sets make the sum?". */
export type Idea<C, S> = (c: C, asking: Asking) => S | S[] | undefined;

/** Something to argue about, such as a cage or a constraint. A case `C` is what a reader knows of it partway through. */
export interface Subject<C, S extends Split> {
  /** The first split that ends the case before any idea can be trusted. */
  deadEnd(c: C, asking: Asking): S | undefined;
  /** In the order that a person tries them. */
  ideas: readonly Idea<C, S>[];
  /** The case in which one of a split's options holds too. */
  after(c: C, split: S, option: number): C;
  /** The work of a look at a case, besides what its ideas add. */
  workOf(c: C): number;
  /** How deep a reader is asked to nest cases. */
  nesting: number;
}

/** The most cases for which a long refutation looks for the best way to end a branch. */
const SHORT = 8;

/** Once its budget is spent, every look fails, and a search ends with the best that it has. */
export class Prover<C, S extends Split> {
  work = 0;

  constructor(
    readonly subject: Subject<C, S>,
    private readonly budget = Infinity,
  ) {}

  get gaveUp(): boolean {
    return this.work > this.budget;
  }

  /** Every way to look at a case; or only the first that `isDecisive`. */
  splitsOf(c: C, width: Asking['width'] = 'usual', most = Infinity, isDecisive?: (split: S) => boolean): S[] {
    const asking = { most, width, search: this };
    const end = this.subject.deadEnd(c, asking);
    if (end) return [end];
    const splits: S[] = [];
    for (const idea of this.subject.ideas) {
      const found = idea(c, asking);
      if (!found) continue;
      for (const split of Array.isArray(found) ? found : [found]) {
        if (isDecisive?.(split)) return [split];
        splits.push(split);
      }
    }
    return splits;
  }

  /**
   * The refutation with the fewest cases, if there is one with at most `most`; or the first found with at most `enough`.
   * Knowing more never makes it longer, which grading relies on. So a forced step is always worth taking.
   */
  refute(c: C, most: number, enough = 1, depth = 0): Refutation<C, S> | undefined {
    const { subject } = this;
    this.work += subject.workOf(c);
    if (this.gaveUp) return undefined;
    const splits = this.splitsOf(c, depth ? 'nested' : 'usual', most, hasNoChoice);
    const [first] = splits;
    if (first && hasNoChoice(first)) {
      if (!first.options.length) return joined(c, first, []);
      const rest = this.refute(subject.after(c, first, 0), most - (first.extraCases ?? 0), enough, depth);
      return rest && joined(c, first, [rest]);
    }
    let best: Refutation<C, S> | undefined;
    const open = splits.filter((split) => sizeOf(split) <= (depth < subject.nesting ? most : 1));
    for (const split of open.sort((a, b) => sizeOf(a) - sizeOf(b))) {
      best = this.refuteBy(c, split, best ? best.cases - 1 : most, depth) ?? best;
      if (best && best.cases <= enough) break;
    }
    return best;
  }

  /** Refutes each option of a split, within `most` cases in all. */
  refuteBy(c: C, split: S, most: number, depth = 0): Refutation<C, S> | undefined {
    const deeper = sizeOf(split) > 1 ? depth + 1 : depth;
    return this.eachOption(c, split, most, (next, left) => this.refute(next, left, 1, deeper));
  }

  /** A refutation of any length up to `most`, found whenever the subject's own rule allows one, but not always the shortest. */
  refuteAtLength(c: C, most = Infinity): Refutation<C, S> | undefined {
    const short = this.refute(c, Math.min(most, SHORT));
    if (short || most <= SHORT || this.gaveUp) return short;
    const splits = this.splitsOf(c);
    const open = splits.length ? splits : this.splitsOf(c, 'any');
    const split =
      open.find(isForced) ??
      open.find((own) => own.movesOn) ??
      open.map((own) => ({ own, cases: this.guess(c, own) })).sort((a, b) => a.cases - b.cases)[0]?.own;
    return split && this.eachOption(c, split, most, (next, left) => this.refuteAtLength(next, left));
  }

  private eachOption(
    c: C,
    split: S,
    most: number,
    refute: (next: C, most: number) => Refutation<C, S> | undefined,
  ): Refutation<C, S> | undefined {
    const branches: Refutation<C, S>[] = [];
    // Each option still to come costs at least one case.
    let spare = most - sizeOf(split);
    for (let option = 0; option < split.options.length && spare >= 0; option++) {
      const branch = refute(this.subject.after(c, split, option), spare + 1);
      if (!branch) return undefined;
      spare -= branch.cases - 1;
      branches.push(branch);
    }
    return spare >= 0 ? joined(c, split, branches) : undefined;
  }

  /** About how many cases the refutation by a split will have. */
  private guess(c: C, split: S): number {
    const next = (option: number) =>
      Math.min(...this.splitsOf(this.subject.after(c, split, option)).map(sizeOf), SHORT);
    return split.groups + total(split.options.map((_, option) => Math.max(1, next(option))));
  }
}

const hasNoChoice = (split: Split): boolean => sizeOf(split) <= 1 && !split.movesOn;
