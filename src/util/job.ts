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

/** As `every`, with a pause before each item. */
export function* pausedEvery<T>(
  doing: string,
  items: readonly T[],
  test: (item: T) => boolean,
): Job<boolean> {
  for (const [done, item] of items.entries()) {
    yield { doing, done };
    if (!test(item)) return false;
  }
  return true;
}

/** Runs one part of a job, and rewords its progress as the whole job's. It reports once before the part has said anything. */
export function* reworded<T>(part: Job<T>, reword: (own?: Progress) => Progress): Job<T> {
  for (let own: Progress | undefined; ;) {
    yield reword(own);
    const step = part.next();
    if (step.done) return step.value;
    own = step.value;
  }
}

/** One job for all who ask. Each does what is left of it, so a cancel loses nothing. */
export function shared<T>(job: Job<T>): () => Job<T> {
  let step: IteratorResult<Progress, T> | undefined;
  // A generator that has thrown would afterwards seem to have returned nothing.
  let failure: { error: unknown } | undefined;
  return function* () {
    while (!step?.done) {
      if (failure) throw failure.error;
      try {
        step = job.next();
      } catch (error) {
        failure = { error };
        throw error;
      }
      if (!step.done) yield step.value;
    }
    return step.value;
  };
}

/** Runs a job to its end without pausing. */
export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
