import type { Job } from '../src/util/job';

export interface Timed<T> {
  result: T;
  ms: number;
  /** The longest stretch between two pauses: how long a cancel could wait. */
  longestSlice: number;
}

export function timed<T>(job: Job<T>): Timed<T> {
  const start = performance.now();
  let longestSlice = 0;
  for (let before = start; ;) {
    const step = job.next();
    const now = performance.now();
    longestSlice = Math.max(longestSlice, now - before);
    before = now;
    if (step.done) return { result: step.value, ms: now - start, longestSlice };
  }
}

/** The time on the clock or, on a busy machine where that is more, the processor time. */
export function measured<T>(work: () => T): { result: T; ms: number } {
  const before = process.cpuUsage();
  const start = performance.now();
  const result = work();
  const ms = performance.now() - start;
  const { user, system } = process.cpuUsage(before);
  return { result, ms: Math.min(ms, (user + system) / 1000) };
}

/** The value that this share of the samples do not exceed. */
export const percentile = (samples: readonly number[], share: number): number =>
  samples.toSorted((a, b) => a - b)[Math.max(Math.ceil(share * samples.length) - 1, 0)];

export const rounded = (value: number): number => Number(value.toFixed(value < 10 ? 1 : 0));

export const spread = (ms: readonly number[]): Record<string, number> => ({
  'median ms': rounded(percentile(ms, 0.5)),
  '95% ms': rounded(percentile(ms, 0.95)),
  'worst ms': rounded(percentile(ms, 1)),
});

export function report(title: string, rows: Record<string, object>): void {
  console.log(`\n${title}`);
  console.table(rows);
}
