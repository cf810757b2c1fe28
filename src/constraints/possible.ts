import { bit, digitsOf, has, SET_SIZE, type DigitSet } from '../grid/digits';
import { total } from '../util/lists';
import type { Automaton, Constraint, Count, Sum } from './constraint';

/** The least and the most that each cell can add to a sum. */
const termRanges = ({ weights }: Sum, candidates: readonly DigitSet[]): { least: number; most: number }[] =>
  candidates.map((set, i) => {
    const terms = digitsOf(set).map((digit) => digit * weights[i]);
    return { least: Math.min(...terms), most: Math.max(...terms) };
  });

function sumInReach(sum: Sum, candidates: readonly DigitSet[]): boolean {
  const ranges = termRanges(sum, candidates);
  return (
    total(ranges.map(({ least }) => least)) <= sum.total && sum.total <= total(ranges.map(({ most }) => most))
  );
}

function countInReach({ digit, counts }: Count, candidates: readonly DigitSet[]): boolean {
  const least = candidates.filter((set) => set === bit(digit)).length;
  const most = candidates.filter((set) => has(set, digit)).length;
  return counts.some((count) => least <= count && count <= most);
}

/** Whether the candidates from a place on lead from a state to one that is accepted. Depth first, since most soon do. */
export function acceptsFrom(
  { next, accepts }: Automaton,
  candidates: readonly DigitSet[],
): (state: number, place: number) => boolean {
  const known = new Map<number, boolean>();
  return function canFrom(state, place): boolean {
    if (place === candidates.length) return accepts(state);
    const key = state * candidates.length + place;
    let can = known.get(key);
    if (can !== undefined) return can;
    can = digitsOf(candidates[place]).some((digit) => {
      const to = next(state, digit, place);
      return to !== undefined && canFrom(to, place + 1);
    });
    known.set(key, can);
    return can;
  };
}

/**
 * Whether the constraint may still hold, where each of its cells takes one of its `candidates`. It is never false of
 * one that can, and is exact once every cell has one digit.
 */
export function isPossible(constraint: Constraint, candidates: readonly DigitSet[]): boolean {
  switch (constraint.type) {
    case 'different': {
      const settled = candidates.filter((set) => SET_SIZE[set] === 1);
      return new Set(settled).size === settled.length;
    }
    case 'allowed':
      return candidates.every((set) => set & constraint.digits);
    case 'pair':
      return digitsOf(candidates[0]).some((a) =>
        digitsOf(candidates[1]).some((b) => constraint.allows(a, b)),
      );
    case 'sum':
      return sumInReach(constraint, candidates);
    case 'count':
      return countInReach(constraint, candidates);
    case 'table':
      return constraint.rows.some(({ sets }) => sets.every((set, i) => set & candidates[i]));
    case 'automaton':
      return acceptsFrom(constraint, candidates)(0, 0);
    case 'test':
      return constraint.mayHold(candidates);
  }
}
