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

/** Depth first, since most that can are soon seen to. */
function canAccept({ next, accepts }: Automaton, candidates: readonly DigitSet[]): boolean {
  const tried = new Set<number>();
  function canFrom(state: number, place: number): boolean {
    if (place === candidates.length) return accepts(state);
    const key = state * candidates.length + place;
    if (tried.has(key)) return false;
    for (const digit of digitsOf(candidates[place])) {
      const to = next(state, digit, place);
      if (to !== undefined && canFrom(to, place + 1)) return true;
    }
    tried.add(key);
    return false;
  }
  return canFrom(0, 0);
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
      return canAccept(constraint, candidates);
    case 'test':
      return constraint.mayHold(candidates);
  }
}
