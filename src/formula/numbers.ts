// Exact arithmetic. Where there is no result, as for a division by 0, it is undefined.
import Fraction from 'fraction.js';

/** A fraction only where a safe integer will not do, so that equal numbers have one form. */
export type Rational = number | Fraction;

export const isRational = (value: unknown): value is Rational =>
  typeof value === 'number' || value instanceof Fraction;

export const isWhole = (x: Rational): boolean => typeof x === 'number' || x.d === 1n;

function plain(x: Fraction): Rational {
  const whole = x.d === 1n ? Number(x.s * x.n) : NaN;
  return Number.isSafeInteger(whole) ? whole : x;
}

const fraction = (x: Rational): Fraction => (typeof x === 'number' ? new Fraction(BigInt(x)) : x);

/** From a decimal, such as "-2.5" or "1e21". */
export function rational(text: string): Rational {
  const [digits, exponent = '0'] = text.split('e');
  return plain(new Fraction(digits).mul(new Fraction(10).pow(Number(exponent))));
}

/** The greater of its numerator and its denominator. */
export const heightOf = (x: Rational): number =>
  typeof x === 'number' ? Math.abs(x) || 1 : Math.max(Number(x.n), Number(x.d));

export const signOf = (x: Rational): number => (typeof x === 'number' ? Math.sign(x) : Number(x.s));

export function plus(a: Rational, b: Rational): Rational {
  const quick = typeof a === 'number' && typeof b === 'number' ? a + b : NaN;
  return Number.isSafeInteger(quick) ? quick : plain(fraction(a).add(fraction(b)));
}

export function times(a: Rational, b: Rational): Rational {
  // Adding 0 turns -0 into 0.
  const quick = typeof a === 'number' && typeof b === 'number' ? a * b + 0 : NaN;
  return Number.isSafeInteger(quick) ? quick : plain(fraction(a).mul(fraction(b)));
}

export const floor = (x: Rational): Rational => (typeof x === 'number' ? x : plain(x.floor()));

export function power(base: Rational, exponent: Rational): Rational | undefined {
  if (!isWhole(exponent) || (base === 0 && signOf(exponent) < 0)) return undefined;
  return plain(fraction(base).pow(fraction(exponent)));
}

/** Never negative. It takes whole numbers, and a modulus above 0. */
export function remainder(x: Rational, modulus: Rational): Rational | undefined {
  if (!isWhole(x) || !isWhole(modulus) || signOf(modulus) <= 0) return undefined;
  const rest =
    typeof x === 'number' && typeof modulus === 'number'
      ? (x % modulus) + 0
      : plain(fraction(x).mod(fraction(modulus)));
  return signOf(rest) < 0 ? plus(rest, modulus) : rest;
}
