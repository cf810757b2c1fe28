export function range(length: number): number[] {
  // Much faster than `Array.from`, which tells on the time to set up an easy puzzle.
  const numbers: number[] = [];
  for (let i = 1; i <= length; i++) numbers.push(i - 1);
  return numbers;
}

export const total = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** One for each key: the last that has it, in the place of the first. */
export const uniqueBy = <T>(items: readonly T[], keyOf: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** The items that share a key, in the order in which the keys first come. */
export function groupedBy<T>(items: Iterable<T>, keyOf: (item: T) => string | number): T[][] {
  const groups = new Map<string | number, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Ascending and without repeats. */
export function ascending(numbers: Iterable<number>): number[] {
  const list = [...numbers];
  if (list.every((number, i) => !i || list[i - 1] < number)) return list;
  return list.sort((a, b) => a - b).filter((number, i) => !i || number !== list[i - 1]);
}

/** As `flat`, which takes V8 some twenty times as long. */
export const flat = <T>(lists: readonly (readonly T[])[]): T[] => ([] as T[]).concat(...lists);

/** As `flatMap`, for the same reason. */
export function flatMapped<T, U>(
  items: readonly T[],
  mapped: (item: T, index: number) => U | readonly U[],
): U[] {
  const all: U[] = [];
  for (let i = 0; i < items.length; i++) {
    const own = mapped(items[i], i);
    if (Array.isArray(own)) for (const each of own as U[]) all.push(each);
    else all.push(own as U);
  }
  return all;
}

export const sameList = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i]);

/** Each item with the next. */
export const adjacentPairs = <T>(items: readonly T[]): [T, T][] =>
  items.slice(1).map((item, i) => [items[i], item]);

/** Each item with each later one. */
export const allPairs = <T>(items: readonly T[]): [T, T][] =>
  flatMapped(items, (a, i) => items.slice(i + 1).map((b): [T, T] => [a, b]));

/** The first item with the last, the second with the last but one, and so on inwards. */
export const mirroredPairs = <T>(items: readonly T[]): [T, T][] =>
  items.slice(0, items.length >> 1).map((item, i) => [item, items[items.length - 1 - i]]);

/** The first of the items that cost least, leaving out those that are missing. */
export const leastBy = <T>(items: readonly (T | undefined)[], costOf: (item: T) => number): T | undefined =>
  items
    .flatMap((item) => (item === undefined ? [] : { item, cost: costOf(item) }))
    .sort((a, b) => a.cost - b.cost)[0]?.item;
