// A truth as the least automaton that reads its digits in order. A state is what is left of the truth so far.
import { bit, type Digit, type DigitSet } from '../grid/digits';
import { range, total } from '../util/lists';
import type { Scalar, Terms } from './terms';

/** By place, state and digit: the next state, where one leads on to the end. The first and the last state are 0. */
export type Diagram = (number | undefined)[][][];

/** Past any of these, a search that tests the formula is cheaper. */
const MOST_WORK = 1_000_000;
const MOST_STATES_AT_A_PLACE = 4000;
const MOST_STATES = 2500;

/** `truth` waits on the variables from 0 to `length` - 1. Nothing, where it is too big. */
export function diagramOf(
  terms: Terms,
  truth: Scalar,
  length: number,
  digits: readonly Digit[],
): Diagram | undefined {
  const steps: number[][][] = [];
  let states = [truth];
  for (const place of range(length)) {
    const after = new Map<Scalar, number>();
    const copiers = digits.map((digit) => terms.copier(() => digit, place + 1));
    steps.push([]);
    for (const state of states) {
      const rests = copiers.map((copy) => copy(state));
      steps[place].push(rests.map((rest) => after.get(rest) ?? after.set(rest, after.size).size - 1));
      if (terms.work > MOST_WORK || after.size > MOST_STATES_AT_A_PLACE) return undefined;
    }
    states = [...after.keys()];
  }
  // From the end, states with the same steps become one.
  let merged = states.map((state) => (state ? 0 : undefined)) as (number | undefined)[];
  const diagram: Diagram = [];
  for (const layer of steps.toReversed()) {
    const [numbers, kept] = [new Map<string, number>(), [] as Diagram[number]];
    const later = merged;
    merged = layer.map((targets) => {
      const next: (number | undefined)[] = [];
      digits.forEach((digit, i) => (next[digit] = later[targets[i]]));
      if (next.every((state) => state === undefined)) return undefined;
      if (!numbers.has(next.join())) numbers.set(next.join(), kept.push(next) - 1);
      return numbers.get(next.join());
    });
    diagram.unshift(kept);
  }
  return total(diagram.map((layer) => layer.length)) > MOST_STATES ? undefined : diagram;
}

export const accepts = (diagram: Diagram, digits: readonly Digit[]): boolean =>
  digits.reduce<number | undefined>((state, digit, place) => diagram[place][state ?? -1]?.[digit], 0) === 0;

/** Each way through, as a set of digits for each place. Nothing, where there are more than `most`. */
export function waysThrough(diagram: Diagram, most: number): DigitSet[][] | undefined {
  let ways = diagram[0].map((_, state) => ({ state, sets: [] as DigitSet[] }));
  for (const layer of diagram) {
    ways = ways.flatMap(({ state, sets }) => {
      const leading = new Map<number, DigitSet>();
      layer[state].forEach(
        (to, digit) => to !== undefined && leading.set(to, (leading.get(to) ?? 0) | bit(digit)),
      );
      return Array.from(leading, ([to, set]) => ({ state: to, sets: [...sets, set] }));
    });
    if (ways.length > most) return undefined;
  }
  return ways.map(({ sets }) => sets);
}

/** The numbers of copies of the digit that it accepts, where nothing else matters to it. */
export function countsOf(diagram: Diagram, digit: Digit, digits: readonly Digit[]): number[] | undefined {
  /** By the copies so far. */
  let states: (number | undefined)[] = [0];
  for (const layer of diagram) {
    const after = new Map<number, number | undefined>();
    for (const [copies, state] of states.entries())
      for (const each of digits) {
        const [count, to] = [copies + Number(each === digit), layer[state ?? -1]?.[each]];
        if (after.has(count) && after.get(count) !== to) return undefined;
        after.set(count, to);
      }
    states = range(after.size).map((count) => after.get(count));
  }
  return range(states.length).filter((count) => states[count] === 0);
}
