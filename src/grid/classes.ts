// The ways in which players sort digits into classes.
import { remembered } from '../util/remember';
import type { Board } from './board';
import { setOf, type Digit, type DigitSet } from './digits';

export const CLASSINGS = ['half', 'parity', 'third', 'remainder'] as const;

export interface Classing {
  by: (typeof CLASSINGS)[number];
  classes: { name: string; digits: DigitSet }[];
}

export const classingsOf = remembered(({ digits }: Board): Classing[] => {
  const named = (name: string, own: readonly Digit[]) => ({ name, digits: setOf(own) });
  const byRank = (outer: number) => [
    named('low', digits.slice(0, outer)),
    named('middle', digits.slice(outer, digits.length - outer)),
    named('high', digits.slice(digits.length - outer)),
  ];
  const leaving = (remainder: number, modulus: number) =>
    digits.filter((digit) => digit % modulus === remainder);
  const classes = {
    half: byRank(digits.length >> 1),
    parity: [named('odd', leaving(1, 2)), named('even', leaving(0, 2))],
    third: byRank(Math.round(digits.length / 3)),
    remainder: [1, 2, 0].map((remainder) => named(leaving(remainder, 3).join('/'), leaving(remainder, 3))),
  };
  return CLASSINGS.map((by) => ({ by, classes: classes[by].filter((own) => own.digits) }));
});
