/** What a long job says about itself each time that it pauses. */
export interface Progress {
  /** For the player: "Searching", "Removing givens". */
  doing: string;
  /** Units of work so far, such as search nodes. */
  done: number;
  /** How many there will be, where that is known. */
  of?: number;
}

/** Work that pauses every few milliseconds, so that it can be cancelled. Jobs nest with `yield*`. */
export type Job<T> = Generator<Progress, T, void>;

/** As `map`, with a pause before each item. */
export function* pausedMap<T, U>(doing: string, items: readonly T[], work: (item: T) => U): Job<U[]> {
  const results: U[] = [];
  for (const item of items) {
    yield { doing, done: results.length };
    results.push(work(item));
  }
  return results;
}

/** Runs a job to its end without pausing. */
export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
