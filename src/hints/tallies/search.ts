// Finds the tallies that rule something out: plain ones house by house, and any as the contradictions of a linear programme.
import { wideClasses } from '../../grid/classes';
import { bit, digitIn, setOf, type DigitSet } from '../../grid/digits';
import type { Solution } from '../../puzzle/solution';
import type { Job } from '../../util/job';
import { unique } from '../../util/lists';
import type { Knowledge } from '../knowledge/knowledge';
import { areasOf, lessSums } from './innies';
import { askedParts, exactParts, leastOf, limitOf, type Part } from './parts';
import { Programme, type Share } from './programme';
import { Row, Rows, SLIGHT } from './rows';
import { lengthOf, reckon, regrouped, type Tally, type Term } from './tally';

/** The most that a person is asked to add up: the tally's `lengthOf`, and the times that one house or clue counts. */
const LONGEST = 20;
const MOST_TIMES = 3;
/** With more to spare, it only trims a cell that counts several times, and a chain says that better. */
const MOST_SPARE = 8;
/** How many of the programme's multiplications make one unit of work. */
const PER_UNIT = 5;

const DOING = 'Adding up';

/** The shares as small whole numbers, if they are in such a ratio. */
function wholeTerms(shares: readonly Share<Row>[]): Term[] {
  const net = new Map<Part, number>();
  for (const { row, share } of shares)
    if (row.term) net.set(row.term.part, (net.get(row.term.part) ?? 0) + row.term.times * share);
  const least = Math.min(...[...net.values()].map(Math.abs));
  const isWhole = (times: number) =>
    Math.abs(times - Math.round(times)) < 0.05 && Math.abs(times) < MOST_TIMES + 0.5;
  const scale = [1, 2].find((own) => [...net.values()].every((share) => isWhole((own * share) / least)));
  return scale ? [...net].map(([part, share]) => ({ part, times: Math.round((scale * share) / least) })) : [];
}

/** The tally, if it shows something and a person can add it up. One without a clue would be a fish or a subset. */
function ifUseful(k: Knowledge, tally: Tally, mostSpare: number) {
  const reckoning =
    tally.terms.some(({ part }) => part.clue) && lengthOf(k, tally) <= LONGEST && reckon(k, tally);
  return reckoning && reckoning.spare <= mostSpare
    ? { tally, conclusions: reckoning.conclusions }
    : undefined;
}

/** The most cells that an area's sums may leave over, and the most that those may have to spare. */
const AREA = { leftOver: 8, spare: 4 };

/** The sums that a person tries first: a house or a run of them, less the clues that nearly cover it. */
export function* findAreaSums(k: Knowledge): Job<Tally[]> {
  const tallies: Tally[] = [];
  for (const area of exactParts(k).length ? areasOf(k.problem) : []) {
    if (k.work.isDueToPause) yield* k.work.pause(DOING);
    for (const stage of lessSums(k, area, AREA.leftOver)) {
      const terms = regrouped(k, stage);
      for (const own of [terms, terms.map(({ part, times }) => ({ part, times: -times }))]) {
        const tally = { counted: undefined, terms: own };
        if (ifUseful(k, tally, AREA.spare)) tallies.push(tally);
      }
    }
  }
  return tallies;
}

/** The programme sets apart the cell that it was asked about, though one argument may do for all of its group. */
function sumOf(k: Knowledge, shares: readonly Share<Row>[]) {
  const terms = wholeTerms(shares);
  const [asFound, grouped] = [terms, regrouped(k, terms)].map((own) =>
    ifUseful(k, { counted: undefined, terms: own }, MOST_SPARE),
  );
  return grouped && grouped.conclusions.length >= (asFound?.conclusions.length ?? 0) ? grouped : asFound;
}

function programmeOf(
  k: Knowledge,
  rows: Rows,
  clues: readonly Row[],
  more: (programme: Programme<Row>) => Row[],
) {
  const all = [...rows.ofCells(1), ...rows.ofCells(-1), ...rows.ofHouses(), ...clues];
  const programme = new Programme(rows.means(), all, more);
  function* solve(supposed: readonly Row[]): Job<Share<Row>[] | undefined> {
    if (k.work.isDueToPause) yield* k.work.pause(DOING);
    programme.work = 0;
    const shares = programme.solve(supposed);
    k.work.spent += Math.ceil(programme.work / PER_UNIT);
    return shares;
  }
  return { programme, solve };
}

/**
 * Tallies of the digits themselves. It asks of each cell whether it can take its least digit, and its greatest, until it
 * has done so much work since its last find as its `patience` allows.
 */
export function* findSums(
  k: Knowledge,
  solution: Solution | undefined,
  isSpent: () => boolean,
  patience = Infinity,
): Job<Tally[]> {
  const rows = new Rows(k, undefined);
  const clues = rows.ofClues(askedParts(k));
  if (!clues.length) return [];
  const { programme, solve } = programmeOf(k, rows, clues, (own) => rows.brokenBy(own));
  if ((yield* solve([]))?.length !== 0) return [];
  programme.settle();
  // The values that have kept all the limits so far. A digit between them needs no asking about.
  const [lowest, highest] = [[...programme.values], [...programme.values]];
  const widen = (values: ArrayLike<number>) => {
    for (let i = 0; i < values.length; i++) {
      lowest[i] = Math.min(lowest[i], values[i]);
      highest[i] = Math.max(highest[i], values[i]);
    }
  };
  if (solution) widen(rows.cells.map((cell) => digitIn(solution.digits[cell])));
  const tallies: Tally[] = [];
  const left = k.candidates.slice();
  let isInVain = k.work.allow(patience);
  // The cells of clues come first, in case the budget runs out.
  for (const variable of unique([...clues.flatMap(({ variables }) => variables), ...rows.cells.keys()]))
    for (const sign of [1, -1])
      // Another tally may rule out the digit that is then the least, and so on.
      for (let cell = rows.cells[variable], tried; left[cell] !== tried && !isSpent() && !isInVain();) {
        tried = left[cell];
        const least = -leastOf(undefined, tried, -sign);
        if (!tried || least <= SLIGHT + (sign > 0 ? highest[variable] : -lowest[variable])) break;
        const shares = yield* solve([new Row([variable], [sign], least, 0)]);
        if (shares?.length === 0) widen(programme.values);
        const found = shares?.length && sumOf(k, shares);
        if (!found) break;
        tallies.push(found.tally);
        isInVain = k.work.allow(patience);
        for (const own of found.conclusions) if (own.type === 'nowhere') left[own.cells[0]] &= ~own.digits;
      }
  return tallies;
}

/** The digits that players count: each alone, the lowest or highest few, and each class. */
function countable({ board }: Knowledge): DigitSet[] {
  const { digits } = board;
  const sets = unique([
    ...digits.map(bit),
    ...[2, 3].flatMap((size) => [digits.slice(0, size), digits.slice(-size)].map(setOf)),
    ...wideClasses(board).flatMap((classes) => classes.flatMap((own) => own.digits || [])),
  ]);
  // To count some digits is to count the others.
  return sets.filter((set, i) => !sets.slice(0, i).includes(setOf(digits) & ~set));
}

/** How far inside its limits everything is asked to stay. */
const MARGIN = 0.04;
const COUNTS_EACH = 4;

/**
 * Tallies that count some digits. Only one with nothing to spare is of use, so rather than ask of each cell, it asks whether
 * all the cells and clues can stay a little inside their limits.
 */
export function* findCounts(k: Knowledge, isSpent: () => boolean): Job<Tally[]> {
  const asked = askedParts(k);
  const tallies: Tally[] = [];
  for (const counted of asked.length || k.constraints.length ? countable(k) : []) {
    if (isSpent()) break;
    if (k.work.isDueToPause) yield* k.work.pause(DOING);
    const rows = new Rows(k, counted);
    const clues = rows.ofClues(asked);
    if (!clues.length) continue;
    const { solve } = programmeOf(k, rows, clues, () => []);
    const hasRoom = ({ part, times }: Term) =>
      limitOf(k, part, counted, times) < -limitOf(k, part, counted, -times);
    let inside = [...rows.ofCells(1), ...rows.ofCells(-1), ...clues.filter(({ term }) => hasRoom(term!))].map(
      (row) => new Row(row.variables, row.weights, row.least + MARGIN, row.cost, row.term),
    );
    for (let tries = 0; tries < COUNTS_EACH; tries++) {
      const shares = yield* solve(inside);
      if (!shares?.length) break;
      const found = ifUseful(k, { counted, terms: wholeTerms(shares) }, 0);
      if (found) tallies.push(found.tally);
      inside = inside.filter((row) => !shares.some((own) => own.row === row));
    }
  }
  return tallies;
}
