// Arguments that go forwards from the board. Where there is little choice, they read better than supposing the opposite.
import { linesOf, LISTED, type Derivation, type Refutation, type Split } from './argument';
import type { Prover } from './prover';
import { shorten } from './shorten';

export const hasCases = ({ split, refuted }: Derivation<unknown, Split>['steps'][number]): boolean =>
  split.groups + refuted.size > 0;

/** Whether a sentence can hold it: it has cases in at most one of two steps, or none in three. */
const isBrief = ({ steps }: Derivation<unknown, Split>): boolean =>
  steps.filter(hasCases).length <= (steps.filter(({ split }) => !split.noted).length > 2 ? 0 : 1);

/** The shortest way to cases in which a goal `isPlain`, with at most `most` cases and `length` steps. */
export function derive<C, S extends Split>(
  prover: Prover<C, S>,
  c: C,
  isPlain: (c: C) => boolean,
  most: number,
  length: number,
): Derivation<C, S> | undefined {
  function deriveBy(split: S, stepsLeft: number): Derivation<C, S> | undefined {
    const refuted = new Map<number, Refutation<C, S>>();
    const ends: C[] = [];
    const open: C[] = [];
    let spare = most - split.groups;
    for (const option of split.options.keys()) {
      const next = prover.subject.after(c, split, option);
      if (isPlain(next)) ends.push(next);
      else {
        const refutation = split.options.length > 1 && spare > 0 && prover.refute(next, Math.min(2, spare));
        if (refutation) refuted.set(option, shorten(prover, refutation));
        else open.push(next);
        spare -= refutation ? refutation.cases : 0;
      }
      if (open.length + Math.min(ends.length, 1) > 1 || ends.length > LISTED) return undefined;
    }
    const step = { c, split, refuted };
    if (!open.length) return ends.length ? { steps: [step], ends } : undefined;
    const rest = derive(prover, open[0], isPlain, spare, split.noted ? stepsLeft : stepsLeft - 1);
    return rest && { ...rest, steps: [step, ...rest.steps] };
  }

  if (length < 1) return undefined;
  let best: Derivation<C, S> | undefined;
  for (const split of prover.splitsOf(c)) {
    if (split.movesOn || split.groups > most || split.options.length > most + LISTED) continue;
    const found = deriveBy(split, best ? Math.min(length, Math.floor(linesOf(best))) : length);
    if (found && isBrief(found) && (!best || linesOf(found) < linesOf(best))) best = found;
  }
  return best;
}
