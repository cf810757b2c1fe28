// Every way that is left to keep one clue.
import type { Constraint } from '../../constraints/constraint';
import { isPossible } from '../../constraints/possible';
import { greatestDigit, leastDigit, SET_SIZE, type DigitSet } from '../../grid/digits';
import type { Job } from '../../util/job';
import { range } from '../../util/lists';
import { remembered } from '../../util/remember';
import { candidatesOf } from '../constraints/sites';
import type { Knowledge } from '../knowledge/knowledge';
import { BUDGETS, type Work } from '../knowledge/work';
import { ruleClues, type Clue } from './clues';
import { colourClue } from './colours';

/** A set of digits for each cell of a clue. Mostly each is one digit. */
export type Way = readonly DigitSet[];

/** Enough for a cage or a renban of five empty cells. */
const MOST_WAYS = 1500;
/** With more choices of digits than five empty cells have, the ways are seldom few, and are not counted. */
const MOST_CHOICES = 2 * 9 ** 5;
/** The most empty cells of a rule whose constraints a person takes in together. */
const MOST_AT_ONCE = 5;

type Test = (sets: Way) => boolean;

/** Whether the constraint may still hold, where `places` says which of the sets are its cells'. */
function testOf(constraint: Constraint, places: readonly number[]): Test {
  if (constraint.type !== 'sum')
    return (sets) =>
      isPossible(
        constraint,
        places.map((place) => sets[place]),
      );
  // Sums are most of the work, and this makes no lists.
  return (sets) => {
    let [least, most] = [0, 0];
    for (let i = 0; i < places.length; i++) {
      const weight = constraint.weights[i];
      const low = weight * leastDigit(sets[places[i]]);
      const high = weight * greatestDigit(sets[places[i]]);
      least += Math.min(low, high);
      most += Math.max(low, high);
    }
    return least <= constraint.total && constraint.total <= most;
  };
}

const rowsLeft = (constraint: Constraint, sets: Way): Way[] | undefined =>
  constraint.type === 'table'
    ? constraint.rows
        .map((row) => row.sets.map((set, place) => set & sets[place]))
        .filter((row) => !row.includes(0))
    : undefined;

const costOf = (constraint: Constraint): number =>
  constraint.cells.length * (constraint.type === 'automaton' ? 20 : 1) +
  (constraint.type === 'table' ? constraint.rows.length : 0);

function listed(
  k: Knowledge,
  { cells, ground }: Clue,
  constraints: readonly Constraint[],
): Way[] | undefined {
  const start = candidatesOf(k, cells);
  // Colours speak only of classes.
  if (ground.rule === 'logic' && constraints[0].type === 'table') return rowsLeft(constraints[0], start);
  const apart = (a: number, b: number) =>
    ground.rule === 'cage' ? a !== b : k.sight.isPeer[cells[a]][cells[b]];
  const order = range(cells.length).sort((a, b) => SET_SIZE[start[a]] - SET_SIZE[start[b]]);
  const stages = order.map((place, i) => {
    const own = constraints.filter((constraint) => constraint.cells.includes(cells[place]));
    const placesOf = (constraint: Constraint) => constraint.cells.map((cell) => cells.indexOf(cell));
    return {
      place,
      peers: order.slice(i + 1).filter((other) => apart(place, other)),
      tests: own.map((constraint) => testOf(constraint, placesOf(constraint))),
      cost: own.reduce((cost, constraint) => cost + costOf(constraint), cells.length),
    };
  });
  const ways: Way[] = [];
  const isSpent = k.work.allow(BUDGETS.ways);
  function fill(sets: Way, depth: number): boolean {
    if (depth === cells.length) return ways.push(sets) <= MOST_WAYS;
    const { place, peers, tests, cost } = stages[depth];
    for (let options = sets[place]; options; options &= options - 1) {
      if (isSpent()) return false;
      k.work.spent += cost;
      const next = sets.slice();
      next[place] = options & -options;
      for (const peer of peers) next[peer] &= ~next[place];
      if (!next.includes(0) && tests.every((test) => test(next)) && !fill(next, depth + 1)) return false;
    }
    return true;
  }
  if (
    (start.reduce((choices, set) => choices * SET_SIZE[set], 1) <= MOST_CHOICES ||
      constraints.every(({ type }) => type === 'pair')) &&
    fill(start, 0)
  )
    return ways;
  // A sandwich or a long modular line has too many fillings, but few rows.
  return constraints.length === 1 ? rowsLeft(constraints[0], start) : undefined;
}

const listsIn = remembered<Work, (demands: readonly Constraint[]) => Map<string, Way[] | undefined>>(() =>
  remembered(() => new Map()),
);

/** Nothing if there are too many, or the board does not show the clue. */
export function waysOf(k: Knowledge, clue: Clue): readonly Way[] | undefined {
  const demands = clue.demands(k);
  if (!demands) return undefined;
  const lists = listsIn(k.work)(demands);
  const key = String.fromCodePoint(...candidatesOf(k, clue.cells));
  if (!lists.has(key)) lists.set(key, listed(k, clue, demands));
  return lists.get(key);
}

/** The clues that have two or more empty cells: each rule whole if it is short, or else its constraints; and the colours. */
export function openClues(k: Knowledge): Clue[] {
  const empty = ({ cells }: Clue) => cells.filter((cell) => !k.digits[cell]).length;
  return ruleClues(k)
    .flatMap(({ whole, parts }) =>
      whole && empty(whole) <= MOST_AT_ONCE && waysOf(k, whole) ? whole : parts,
    )
    .concat(k.colourings.map((colouring) => colourClue(k, colouring)))
    .filter((clue) => empty(clue) > 1);
}

/** Lists the ways of every clue, with pauses. Whatever asks for them afterwards need not pause. */
export function* listWays(k: Knowledge): Job<void> {
  for (const { parts } of ruleClues(k))
    for (const clue of parts) {
      if (k.work.isDueToPause) yield* k.work.pause('Listing the ways');
      waysOf(k, clue);
    }
}
