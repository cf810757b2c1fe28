// The ways in which players sort digits into classes.
import { remembered } from '../util/remember';
import type { Board } from './board';
import { setOf, type Digit, type DigitSet } from './digits';

export const SORTINGS = ['digit', 'half', 'parity', 'third', 'remainder'] as const;
export type Sorting = (typeof SORTINGS)[number];

/** Those in which a class has an opposite: low and high, odd and even. */
export const hasOpposites = (by: Sorting): boolean => by === 'half' || by === 'parity';

export interface DigitClass {
  name: string;
  digits: DigitSet;
}

/** An odd number of digits has a middle one, which is a class of its own among the halves. A class may be empty. */
export const classesOf = remembered(({ digits }: Pick<Board, 'digits'>): Record<Sorting, DigitClass[]> => {
  const named = (name: string, own: readonly Digit[]) => ({ name, digits: setOf(own) });
  const byRank = (outer: number) => [
    named('low', digits.slice(0, outer)),
    named('middle', digits.slice(outer, digits.length - outer)),
    named('high', digits.slice(digits.length - outer)),
  ];
  const leaving = (remainder: number, modulus: number) =>
    digits.filter((digit) => digit % modulus === remainder);
  return {
    digit: digits.map((digit) => named(`${digit}`, [digit])),
    half: byRank(digits.length >> 1),
    parity: [named('odd', leaving(1, 2)), named('even', leaving(0, 2))],
    third: byRank(Math.round(digits.length / 3)),
    remainder: [1, 2, 0].map((remainder) => named(leaving(remainder, 3).join('/'), leaving(remainder, 3))),
  };
});

/** Every class of more than one digit. */
export const wideClasses = (board: Board): DigitClass[][] =>
  SORTINGS.slice(1).map((by) => classesOf(board)[by]);

/** The digits in the same class as one of these, or else in the opposite one. The middle digit has no opposite. */
export function matching(board: Board, by: Sorting, same: boolean, digits: DigitSet): DigitSet {
  const classes = classesOf(board)[by];
  return classes.reduce((matched, own, i) => {
    const other = same ? own : classes[classes.length - 1 - i];
    return own.digits & digits && (same || other !== own) ? matched | other.digits : matched;
  }, 0);
}

/** After "r1c1 and r1c2", or after a longer list of cells that are the `same`. */
export function likenessText(by: Sorting, same: boolean, cells = 2): string {
  if (!same) return by === 'parity' ? 'are one odd and one even' : 'are one low and one high';
  const each = cells > 2 ? 'all' : 'both';
  return {
    digit: 'are equal',
    half: `are ${each} low or ${each} high`,
    parity: `are ${each} odd or ${each} even`,
    third: `are ${each} low, ${each} middle or ${each} high`,
    remainder: 'leave the same remainder by 3',
  }[by];
}
