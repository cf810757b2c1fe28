// A truth as the least automaton that reads its digits in order. A state is what is left of the truth so far.
import { bit, has, type Digit, type DigitSet } from '../grid/digits';
import type { Job } from '../util/job';
import { range, total } from '../util/lists';
import { Term, type Scalar, type Terms } from './terms';

/** By place, state and digit: the next state, where one leads on to the end. The first and the last state are 0. */
export type Diagram = (number | undefined)[][][];

/** Past any of these, a search that tests the formula is cheaper. */
const MOST_WORK = 1_000_000;
const MOST_STATES_AT_A_PLACE = 4000;
const MOST_STATES = 2500;
const MOST_STATES_IN_A_HOUSE = 10_000;

const WORK_BETWEEN_PAUSES = 5000;

/** What is left of the truth, and the digits that may not come again. */
type State = [rest: Scalar, used: DigitSet];

/**
 * `truth` waits on the variables from 0 to `length` - 1. Where they are `distinct`, no way through repeats a digit, which
 * keeps a rule about a whole row small. Nothing, where it is too big.
 */
export function* diagramOf(
  terms: Terms,
  truth: Scalar,
  length: number,
  digits: readonly Digit[],
  distinct: boolean,
): Job<Diagram | undefined> {
  const mostWork = terms.work + MOST_WORK;
  let pausedAt = terms.work;
  const steps: number[][][] = [];
  let states: State[] = [[truth, 0]];
  for (const place of range(length)) {
    const after: State[] = [];
    const numbers = new Map<string, number>();
    const copiers = digits.map((digit) => terms.copier(() => digit, place + 1));
    steps.push([]);
    for (const [before, used] of states) {
      const targets = digits.map((digit, i) => {
        const rest = !has(used, digit) && copiers[i](before);
        const state: State = [rest, distinct && rest ? used | bit(digit) : 0];
        const key = `${rest instanceof Term ? rest.id : !!rest} ${state[1]}`;
        if (!numbers.has(key)) numbers.set(key, after.push(state) - 1);
        return numbers.get(key)!;
      });
      steps[place].push(targets);
      if (terms.work > mostWork || after.length > MOST_STATES_AT_A_PLACE) return undefined;
      if (terms.work > pausedAt + WORK_BETWEEN_PAUSES)
        yield { doing: 'Working out a formula', done: (pausedAt = terms.work) };
    }
    states = after;
  }
  // From the end, states with the same steps become one.
  let merged = states.map(([rest]): number | undefined => (rest ? 0 : undefined));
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
  return total(diagram.map((layer) => layer.length)) > (distinct ? MOST_STATES_IN_A_HOUSE : MOST_STATES)
    ? undefined
    : diagram;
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
