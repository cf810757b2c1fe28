// The search takes every forced step that there is. A reader wants only those that the proof needs.
import { remembered } from '../../util/remember';
import { isForced, joined, sizeOf, type Refutation, type Split } from './argument';
import type { Prover } from './prover';

const SEARCHED_STEPS = [0, 1, 2, 3];

/** The longest refutation that is searched again for each step that it might do without. */
const REWORKED_CASES = 16;

export function shorten<C, S extends Split>(prover: Prover<C, S>, whole: Refutation<C, S>): Refutation<C, S> {
  type Own = Refutation<C, S>;
  const next = (c: C, split: S) => prover.subject.after(c, split, 0);

  /** A refutation with no choice in it and at most `steps` forced steps. */
  function directWithin(c: C, steps: number): Own | undefined {
    const splits = prover.splitsOf(c);
    const [end] = splits
      .filter((split) => !split.options.length && split.groups <= 1)
      .sort((a, b) => a.groups - b.groups);
    if (end) return joined(c, end, []);
    for (const split of splits) {
      if (split.options.length !== 1 || split.groups || !steps) continue;
      const rest = directWithin(next(c, split), steps - 1);
      if (rest) return joined(c, split, [rest]);
    }
    return undefined;
  }

  /** The forced steps that a refutation starts with, and the one after them. */
  const openingOf = (own: Own): Own[] => (isForced(own.split) ? [own, ...openingOf(own.branches[0])] : [own]);

  /** Tries the same ideas again on another case, if they still get answers as short. */
  function repeated(c: C, [first, ...rest]: readonly Own[]): Own | undefined {
    const split = prover
      .splitsOf(c)
      .find(({ idea, at }) => idea === first.split.idea && at === first.split.at);
    if (!split || sizeOf(split) > sizeOf(first.split)) return undefined;
    if (!rest.length) return prover.refuteBy(c, split, first.cases);
    const after = isForced(split) ? repeated(next(c, split), rest) : undefined;
    return after && joined(c, split, [after]);
  }

  const withShortBranches: (own: Own) => Own = remembered(({ c, split, branches }) =>
    joined(c, split, branches.map(isForced(split) ? withShortBranches : shortened)),
  );

  function shortened(refutation: Own): Own {
    const { c, cases } = refutation;
    for (const steps of cases === 1 ? SEARCHED_STEPS : []) {
      const direct = directWithin(c, steps);
      if (direct) return direct;
    }
    let best = refutation;
    for (let step = openingOf(best).length - 2; step >= 0 && cases <= REWORKED_CASES; step--) {
      const without = repeated(c, openingOf(best).toSpliced(step, 1));
      // A step that is dropped here must not come back in each of the cases.
      if (without && withShortBranches(without).lines <= withShortBranches(best).lines) best = without;
    }
    return withShortBranches(best);
  }

  return shortened(whole);
}
