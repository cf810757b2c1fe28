// Searches for a proof are limited by work and never by time, so a position gets the same hint on every machine.
import type { Job } from '../../util/job';

/** Roughly a millisecond's worth, where one unit is a look at one cell. */
const MS = 50_000;

/** The most work that each search may take. */
export const BUDGETS = {
  /** Looking for a way to keep a clue, or for the reason why there is none. */
  clue: 5 * MS,
  /** All such searches in one look at a clue, which cannot pause. */
  look: 40 * MS,
  /** Looking for the reason why a cage cannot do something. */
  cage: 20 * MS,
  /** Leaving out of one proof the facts that it can do without. */
  wording: 10 * MS,
  /** Climbing the ladder to the next milestone, what-ifs included. */
  plan: 700 * MS,
  /** Listing the ways to keep one clue. */
  ways: 4 * MS,
  /** Each search for a break-in, and seeing what its finds lead to. */
  breakIn: 120 * MS,
  /** In a quick search for sums, from one find to the next. */
  nextSum: 15 * MS,
  /** Taking break-ins and what-ifs that do little, to see where they lead. The next plan goes on from there. */
  smallSteps: 250 * MS,
  followUp: 10 * MS,
  whatIf: 150 * MS,
  /** Asking the solver which suppositions to follow first. */
  probes: 40 * MS,
  /** Following every supposition. After that, only those that the solver refutes without a search are followed. */
  everyWhatIf: 10 * MS,
  /** Looking for other what-ifs, once there is one. To try them all saves its reader a word in a hundred. */
  moreWhatIfs: 40 * MS,
  /** Looking for a way to a milestone that is less to read than the first. */
  bettering: 12 * MS,
  trim: 300 * MS,
  /** Choosing which answer of the solver's to give. */
  choice: 100 * MS,
};

/** Until it has been compiled, code runs some twenty times slower than `MS` says. */
const BETWEEN_PAUSES = 0.4 * MS;

/** Counts the work done on a position and its copies. Answers that a cache has kept count as if they were found again. */
export class Work {
  spent = 0;
  private paused = 0;

  /** A test of whether so much more has been spent. */
  allow(budget: number): () => boolean {
    const end = this.spent + budget;
    return () => this.spent > end;
  }

  get isDueToPause(): boolean {
    return this.spent - this.paused > BETWEEN_PAUSES;
  }

  *pause(doing: string): Job<void> {
    this.paused = this.spent;
    yield { doing, done: Math.floor(this.spent / MS) };
  }
}
