// An argument as data, and what it costs its reader.

/**
 * One idea applied to a case, which leaves a few options. With none the case is over, and with one the argument goes
 * straight on. Whatever rules an option out unlisted must be plain at a glance.
 */
export interface Split<Option = unknown> {
  idea: string;
  /** The cell or digit that it is about, where one idea gives several splits. */
  at?: number;
  options: readonly Option[];
  /** How many more cases it has, each of them several options that end at once for one reason. */
  groups: number;
  /** The cases that it is worth by itself, for passing over many ways at once. */
  extraCases?: number;
  /** It turns to another subject, where the argument may get nowhere. */
  movesOn?: boolean;
}

/** The part of a split that ends its case. */
export const END = { options: [], groups: 0 } as const;

export const sizeOf = ({ options, groups }: Split): number => options.length + groups;

export const isForced = ({ options, groups, movesOn }: Split): boolean =>
  options.length === 1 && !groups && !movesOn;

/** The most options that a reader takes in as a list. */
export const LISTED = 4;

/** What a reader pays: the cases to go through, which set a step's level, and the lines to follow. */
export interface Cost {
  cases: number;
  lines: number;
}

/** The one price of an argument: a split, with the refutations of some or all of its options. */
export function costOf(split: Split, refuted: readonly Cost[]): Cost {
  let cases = split.groups;
  let lines = split.groups + 1;
  for (const own of refuted) {
    cases += own.cases;
    lines += own.lines;
  }
  return { cases: Math.max(1, cases) + (split.extraCases ?? 0), lines };
}

/** Why a case cannot be: each option of a split fails. */
export interface Refutation<C, S extends Split> extends Cost {
  c: C;
  split: S;
  /** One for each of the split's options. */
  branches: Refutation<C, S>[];
}

export function joined<C, S extends Split>(c: C, split: S, branches: Refutation<C, S>[]): Refutation<C, S> {
  const { cases, lines } = costOf(split, branches);
  return { c, split, branches, cases, lines };
}
