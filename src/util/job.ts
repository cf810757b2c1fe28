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

/** Runs a job to its end without pausing. */
export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
