/** Why a formula cannot be used. */
export class Mistake extends Error {
  constructor(
    /** A sentence for its author. */
    cause: string,
    /** How many characters of the formula come before it, where it lies there. */
    readonly at?: number,
    /** The formula may well be right, but it speaks of more than digits, or by a name that we lack. */
    readonly unread = false,
  ) {
    super(cause);
  }
}

/** The result of `work`, or its mistake. */
export function orMistake<T>(work: () => T): T | Mistake {
  try {
    return work();
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}

/** `At character 12 ("cels: D(c)…"): the cause`. */
export function placed({ at, message }: Mistake, maths: string): string {
  if (at === undefined) return message;
  const rest = Array.from(maths.slice(at).replace(/\s+/g, ' '));
  const excerpt = `${rest.slice(0, 16).join('')}${rest.length > 16 ? '…' : ''}`;
  const place = Array.from(maths.slice(0, at)).length + 1;
  return `${rest.length ? `At character ${place} (“${excerpt}”)` : 'At its end'}: ${message}`;
}

export const LIMITS = {
  name: 80,
  characters: 4000,
  cells: 625,
  inputs: 20,
  values: 10_000,
  nesting: 40,
  /** Of one formula on one clue's cells, with its quantifiers unrolled; and of all a puzzle's together. */
  steps: 3_000_000,
  /** Of a numerator or a denominator. */
  height: 1e300,
};
