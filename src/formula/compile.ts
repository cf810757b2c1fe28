// From an unrolled formula to constraints. Each of its parts becomes the plainest kind that says it.
import {
  allowed,
  different,
  implied,
  pair,
  table,
  weightedSum,
  type Constraint,
  type Row,
} from '../constraints/constraint';
import { cellName, cellsKey, isFullHouse, type Board, type Cell } from '../grid/board';
import { digitsOf, setOf, type Digit, type DigitSet } from '../grid/digits';
import { shared, type Job } from '../util/job';
import { ascending, groupedBy, range, unique } from '../util/lists';
import { recent } from '../util/remember';
import { allOf, oneOf } from '../util/words';
import { accepts, countsOf, diagramOf, waysThrough, type Diagram } from './diagram';
import { Term, Terms, type Scalar, type Truth } from './terms';

/** A formula on one clue. Its variables are cells. */
export interface Unrolled {
  truth: Truth;
  terms: Terms;
  /** The cells that it reads, in the order that it first does. */
  read: Cell[];
  work: number;
}

/** More rows than this tell a reader nothing, and an automaton is quicker. */
const MOST_ROWS = 100;
/** That of the hundreds in an arrow's pill. */
const GREATEST_WEIGHT = 100;

const operandsOf = (value: Scalar, operation: Term['operation']): readonly Scalar[] =>
  value instanceof Term && value.operation === operation ? value.operands : [value];

function variablesOf(truth: Scalar): Set<number> {
  const reached = new Set([truth]);
  const variables = new Set<number>();
  for (const each of reached) {
    if (!(each instanceof Term)) continue;
    if (each.operation === 'digit') variables.add(each.first);
    for (const operand of each.operands) reached.add(operand);
  }
  return variables;
}

/** Where it says that some digits, each times a whole number, have a total. */
function asSum(truth: Scalar): { terms: [Cell, number][]; total: number } | undefined {
  if (!(truth instanceof Term) || truth.operation !== '=') return undefined;
  const all = operandsOf(truth.operands[0], '+');
  const known = typeof all[0] === 'number' ? all[0] : undefined;
  const sign = known && known > 0 ? -1 : 1;
  const terms = all.slice(known === undefined ? 0 : 1).map((each): [Cell, number] | undefined => {
    const [digit, weight = 1, more] = operandsOf(each, '*').toReversed();
    const isPlain = digit instanceof Term && digit.operation === 'digit' && more === undefined;
    return isPlain && typeof weight === 'number' && weight && Math.abs(weight) <= GREATEST_WEIGHT
      ? [digit.first, sign * weight]
      : undefined;
  });
  return terms.every((each) => each !== undefined) ? { terms, total: Math.abs(known ?? 0) } : undefined;
}

/** Where it lists ways, each of which only says what single digits are. */
function asWays(truth: Scalar, length: number, anything: DigitSet): DigitSet[][] | undefined {
  const ways = operandsOf(truth, 'or').map((way) => operandsOf(way, 'and'));
  const isAmong = (each: Scalar): each is Term => each instanceof Term && each.operation === 'among';
  if (ways.length > MOST_ROWS || !ways.every((way) => way.every(isAmong))) return undefined;
  return ways.map((way) =>
    range(length).map((place) => way.find(({ first }) => first === place)?.digits ?? anything),
  );
}

/** A part of a formula, with its cells numbered from 0. Many clues, and many parts of one, have the same. */
interface Template {
  truth: Scalar;
  diagram?: Diagram;
  /** One function for all, which the solver then tabulates once. */
  allows: (...digits: Digit[]) => boolean;
}

function* template(
  terms: Terms,
  truth: Scalar,
  length: number,
  digits: Digit[],
  distinct: boolean,
): Job<Template> {
  const diagram =
    (yield* diagramOf(terms, truth, length, digits, false)) ??
    (distinct ? yield* diagramOf(terms, truth, length, digits, true) : undefined);
  return { truth, diagram, allows: (...all) => accepts(diagram!, all) };
}

const templateWith = recent(2000, (_, job: Job<Template>) => shared(job));

function templateOf(part: Scalar, cells: Cell[], { digits, houses }: Board): Job<Template> {
  const terms = new Terms();
  const truth = terms.copier(({ first }) => terms.digit(cells.indexOf(first), setOf(digits)))(part);
  const root = truth instanceof Term ? truth.id : !!truth;
  const distinct = cells.length > 2 && houses.some((house) => cells.every((cell) => house.includes(cell)));
  const key = [root, cells.length, distinct, digits, terms.key].join(' ');
  return templateWith(key, template(terms, truth, cells.length, digits, distinct))();
}

const isOne = (set: DigitSet) => digitsOf(set).length === 1;

function setText(set: DigitSet, { digits }: Board): string {
  const parity = ['even', 'odd'].find(
    (_, rest) => set === setOf(digits.filter((digit) => digit % 2 === rest)),
  );
  const others = digitsOf(setOf(digits) & ~set);
  if (parity && !isOne(set)) return parity;
  return others.length < 3 && others.length < digitsOf(set).length
    ? `not ${oneOf(others)}`
    : oneOf(digitsOf(set));
}

/** Rows of single digits share a name where only their order differs. */
function rowsOf(ways: DigitSet[][], cells: Cell[], board: Board): Row[] {
  const spelt = (sets: DigitSet[]) => (known?: readonly Cell[]) =>
    allOf(
      groupedBy(
        range(cells.length).filter(
          (place) => sets[place] !== setOf(board.digits) && !known?.includes(cells[place]),
        ),
        (place) => sets[place],
      ).map(
        (places) =>
          `${allOf(places.map((place) => cellName(board, cells[place])))} ${places.length > 1 ? 'are' : 'is'} ${setText(sets[places[0]], board)}`,
      ),
    );
  const digitsIn = (sets: DigitSet[]) => sets.map((set) => digitsOf(set)[0]).sort((a, b) => a - b);
  return groupedBy(ways, (sets) =>
    sets.every(isOne) ? digitsIn(sets).join() : `sets ${sets.join()}`,
  ).flatMap((alike): Row | Row[] => {
    if (alike.length === 1) return { sets: alike[0], name: spelt(alike[0]), isSpelt: true };
    const name = () => `the digits are ${digitsIn(alike[0]).join('-')} in some order`;
    return alike.map((sets) => ({ sets, name }));
  });
}

/** In a whole row, "the 9 is here" says at once that it is nowhere else. */
function withoutRepeats({ sets, ...named }: Row): Row {
  const placed = sets.filter(isOne).reduce((all, set) => all | set, 0);
  return { ...named, sets: sets.map((set) => (isOne(set) ? set : set & ~placed)) };
}

function constraintOn(
  cells: Cell[],
  { truth, diagram, allows }: Template,
  board: Board,
  reason: () => string,
): Constraint {
  const { digits } = board;
  if (diagram && cells.length === 1)
    return allowed(cells, setOf(digits.filter((digit) => allows(digit))), reason);
  if (diagram && cells.length === 2) return pair(cells[0], cells[1], allows, reason);
  for (const digit of digits) {
    const counts = diagram && countsOf(diagram, digit, digits);
    if (counts?.length) return { type: 'count', cells, digit, counts, reason };
  }
  const listed = asWays(truth, cells.length, setOf(digits));
  const ways = listed ?? (diagram && waysThrough(diagram, MOST_ROWS));
  if (ways) {
    const rows = rowsOf(ways, cells, board);
    return table(cells, listed && isFullHouse(board, cells) ? rows.map(withoutRepeats) : rows, reason);
  }
  if (diagram) {
    const next = (state: number, digit: Digit, place: number) => diagram[place][state][digit];
    return { type: 'automaton', cells, next, accepts: () => true, reason };
  }
  function mayHold(candidates: readonly DigitSet[]): boolean {
    const terms = new Terms();
    return (
      !candidates.includes(0) && !!terms.copier(({ first }) => terms.digit(first, candidates[first]))(truth)
    );
  }
  return { type: 'test', cells, mayHold, reason };
}

/** Pairs that only say that their digits differ become one constraint, where they are all the pairs of their cells. */
function withDifferent(constraints: Constraint[], { digits }: Board, reason: () => string): Constraint[] {
  const apart = constraints.filter(
    (each) =>
      each.type === 'pair' && digits.every((a) => digits.every((b) => each.allows(a, b) === (a !== b))),
  );
  const cells = unique(apart.flatMap((each) => each.cells));
  return apart.length && apart.length * 2 === cells.length * (cells.length - 1)
    ? [different(cells, reason), ...constraints.filter((each) => !apart.includes(each))]
    : constraints;
}

export function* compiled(
  { truth, terms, read }: Unrolled,
  own: Cell[],
  board: Board,
  reason: () => string,
): Job<Constraint[]> {
  if (!(truth instanceof Term)) return truth ? [] : [allowed([own.at(0) ?? read.at(0) ?? 0], 0, reason)];
  const sums: Constraint[] = [];
  const others = operandsOf(truth, 'and').flatMap((part) => {
    const found = asSum(part);
    const sum = found && weightedSum(found.terms, found.total, reason);
    if (!sum || sum.cells.length < 3) return { part, cells: ascending(variablesOf(part)) };
    sums.push(sum);
    return [];
  });
  const constraints: Constraint[] = [];
  for (const alike of groupedBy(others, ({ cells }) => cellsKey(cells))) {
    const cells = alike[0].cells.sort((a, b) => read.indexOf(a) - read.indexOf(b));
    const parts = alike.map(({ part }) => part);
    const isSplit = parts.length > 1 && parts.length <= cells.length && cells.length > 2;
    const made: Constraint[] = [];
    for (const part of [terms.joined('and', parts), ...(isSplit ? parts : [])])
      made.push(constraintOn(cells, yield* templateOf(part, cells, board), board, reason));
    const [whole, ...apart] = made;
    // Parts may be small where the whole is not, and a digit that must be there is seen sooner by itself.
    if (isSplit && whole.type === 'test') constraints.push(...apart);
    else constraints.push(whole, ...apart.filter(({ type }) => type === 'count').map(implied));
  }
  return [...sums, ...withDifferent(constraints, board, reason)];
}
