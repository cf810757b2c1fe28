import { range } from '../util/lists';

/** 1 to 9. In a grid, 0 stands for an empty cell. */
export type Digit = number;

/** A set of digits as a bit mask: bit 0 is the digit 1. */
export type DigitSet = number;

export const ALL_DIGITS: DigitSet = 0b111_111_111;

export const bit = (digit: Digit): DigitSet => 1 << (digit - 1);

export const has = (set: DigitSet, digit: Digit): boolean => (set & bit(digit)) !== 0;

export const setOf = (digits: readonly Digit[]): DigitSet => digits.reduce((set, d) => set | bit(d), 0);

const MEMBERS = Array.from({ length: ALL_DIGITS + 1 }, (_, set) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => has(set, digit)),
);

/** Ascending. */
export const digitsOf = (set: DigitSet): readonly Digit[] => MEMBERS[set];

export const SET_SIZE = Uint8Array.from(MEMBERS, (digits) => digits.length);

export const SET_SUM = Uint8Array.from(MEMBERS, (digits) => digits.reduce((a, b) => a + b, 0));

const SETS_OF_SIZE = range(10).map((size) => range(ALL_DIGITS + 1).filter((set) => SET_SIZE[set] === size));

/** Every set of `size` different digits drawn from `digits`. */
export const subsetsOf = (digits: DigitSet, size: number): DigitSet[] =>
  (SETS_OF_SIZE[size] ?? []).filter((set) => !(set & ~digits));

/** Those subsets that add up to `sum`, or all of them where there is none. */
export const setsMaking = (digits: readonly Digit[], size: number, sum?: number): DigitSet[] =>
  subsetsOf(setOf(digits), size).filter((set) => sum === undefined || SET_SUM[set] === sum);

export const digitsWhere = (test: (digit: Digit) => boolean): DigitSet =>
  setOf(digitsOf(ALL_DIGITS).filter(test));

/** The digits that every one of the sets has. */
export const sharedDigits = (sets: readonly DigitSet[]): DigitSet =>
  sets.reduce((shared, set) => shared & set, ALL_DIGITS);

/** The digits that any of the sets has. */
export const allDigitsOf = (sets: readonly DigitSet[]): DigitSet => sets.reduce((any, set) => any | set, 0);
