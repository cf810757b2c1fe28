import type { Digit } from '../../grid/digits';

/** What a mark between two cells says of their digits, given its number. */
export interface Relation {
  /** As Open Rules calls it. */
  op: string;
  test: (value: number) => (a: Digit, b: Digit) => boolean;
  /** After "r1c1 and r1c2" or "do not": "differ by 1". */
  phrase: (value: number | string) => string;
}

export const DIFFERENCE: Relation = {
  op: 'difference',
  test: (value) => (a, b) => a - b === value || b - a === value,
  phrase: (value) => `differ by ${value}`,
};

export const RATIO: Relation = {
  op: 'ratio',
  test: (value) => (a, b) => a === b * value || b === a * value,
  phrase: (value) => `have a ratio of 1:${value}`,
};

export const SUM: Relation = {
  op: 'sum',
  test: (value) => (a, b) => a + b === value,
  phrase: (value) => `add up to ${value}`,
};
