// The search takes every forced step that there is. A reader wants only those that the proof needs.
import { total } from '../../util/lists';
import type { Case } from './case';
import { caseAfter, joined, refuteBy, splitsOf, type Refutation } from './search';
import { isForced, sizeOf } from './split';

/** How many lines a reader has to follow. */
export const lengthOf = ({ split, branches }: Refutation): number =>
  (split.noted ? 0 : 1) + split.groups + total(branches.map(lengthOf));

/** A refutation with no choice in it and at most `steps` forced steps. */
function directWithin(c: Case, steps: number): Refutation | undefined {
  const splits = splitsOf(c);
  const [end] = splits
    .filter((split) => !split.options.length && split.groups <= 1)
    .sort((a, b) => a.groups - b.groups);
  if (end) return joined(c, end, []);
  for (const split of splits.filter(
    (own) => own.options.length === 1 && !own.groups && (steps || own.noted),
  )) {
    const rest = directWithin(caseAfter(c, split, 0), split.noted ? steps : steps - 1);
    if (rest) return joined(c, split, [rest]);
  }
  return undefined;
}

const SEARCHED_STEPS = [0, 1, 2, 3];

/** The forced steps that a refutation starts with, and the one after them. */
const openingOf = (refutation: Refutation): Refutation[] =>
  isForced(refutation.split) ? [refutation, ...openingOf(refutation.branches[0])] : [refutation];

/** Asks the same questions again of another case, if they still get answers as short. */
function repeated(c: Case, [first, ...rest]: readonly Refutation[]): Refutation | undefined {
  const split = splitsOf(c).find(({ id }) => id === first.split.id);
  if (!split || sizeOf(split) > sizeOf(first.split)) return undefined;
  if (!rest.length) return refuteBy(c, split, first.cases);
  const next = isForced(split) ? repeated(caseAfter(c, split, 0), rest) : undefined;
  return next && joined(c, split, [next]);
}

/** The longest refutation that is searched again for each step that it might do without. */
const REWORKED_CASES = 16;

export function shortened(refutation: Refutation): Refutation {
  const { c, cases } = refutation;
  if (cases === 1)
    for (const steps of SEARCHED_STEPS) {
      const direct = directWithin(c, steps);
      if (direct) return direct;
    }
  let best = refutation;
  for (let step = openingOf(best).length - 2; step >= 0 && cases <= REWORKED_CASES; step--) {
    const without = repeated(c, openingOf(best).toSpliced(step, 1));
    if (without && worthIt(without, best)) best = without;
  }
  return withShortBranches(best);
}

/** A step that is dropped here must not come back in each of the cases. */
const worthIt = (without: Refutation, withIt: Refutation): boolean =>
  lengthOf(withShortBranches(without)) <= lengthOf(withShortBranches(withIt));

const shortBranches = new WeakMap<Refutation, Refutation>();

function withShortBranches(refutation: Refutation): Refutation {
  const { c, split, branches } = refutation;
  if (!shortBranches.has(refutation))
    shortBranches.set(
      refutation,
      joined(c, split, branches.map(isForced(split) ? withShortBranches : shortened)),
    );
  return shortBranches.get(refutation)!;
}
