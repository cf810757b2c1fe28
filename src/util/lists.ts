export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

export const total = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** Ascending and without repeats. */
export const ascending = (numbers: Iterable<number>): number[] => unique(numbers).sort((a, b) => a - b);

export const sameList = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i]);
