// What a proof has established so far. The checker shares only types and the puzzle's model with the hints.
import type { Board, Cell } from '../../grid/board';
import type { Statement } from '../../hints/knowledge/statement';
import { cagesOf, type Cage } from '../../puzzle/cages';
import type { Problem } from '../../puzzle/problem';
import { remembered } from '../../util/remember';

/** Four different digits, read as a cell and a number. */
export interface Spelling {
  target: Cell;
  sum: number;
  roles: Record<'row' | 'column' | 'tens' | 'ones', number>;
  digits: number[];
  /** Its digits in order, as text. */
  set: string;
}

/** What is left for each thing that can be said of a cage. Only a rule ties one list to another. */
export interface CageState {
  shapes: Cell[][];
  sets: number[][];
  sums: number[];
  readings: Spelling[];
  nexts: number[];
  /** The readings with which it may be pointed at. */
  received: Spelling[];
  /** Digits that it does not have in a cell, whether or not it takes that cell. */
  absent: { cell: Cell; digit: number }[];
}

export interface State {
  problem: Problem;
  /** By cell. */
  digits: number[][];
  cages: CageState[];
  /** The statements that narrow no one list. */
  others: Statement[];
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

const DIGITS = Array.from({ length: 17 }, (_, digit) => digit);

/** The bit of the digit 0 is the last, and a cell holds it as 17. */
export const maskOf = (digit: number): number => 1 << ((digit + 16) % 17);

export const writtenAs = (entry: number): number => entry % 17;

export const inMask = (mask: number): number[] => DIGITS.filter((digit) => mask & maskOf(digit));

export const sameMembers = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((item) => b.includes(item));

function combinations(digits: readonly number[], size: number): number[][] {
  if (!size) return [[]];
  return digits.flatMap((digit, i) =>
    combinations(digits.slice(i + 1), size - 1).map((rest) => [digit, ...rest]),
  );
}

function spellings(board: Board): Spelling[] {
  const pairs = board.digits.flatMap((a) => board.digits.filter((b) => b !== a).map((b) => [a, b]));
  return pairs
    .filter(([row, column]) => row <= board.rows && column <= board.cols)
    .flatMap(([row, column]) =>
      pairs
        .filter((pair) => !pair.includes(row) && !pair.includes(column))
        .map(([tens, ones]) => ({
          target: (row - 1) * board.cols + column - 1,
          sum: 10 * tens + ones,
          roles: { row, column, tens, ones },
          digits: [row, column, tens, ones],
          set: [row, column, tens, ones].sort((a, b) => a - b).join(''),
        })),
    );
}

export const spellingsOn = remembered(spellings);

/** Those that cages can pass round a loop for ever. A proof may take it as known that there are no others. */
const lastingOn = remembered((board: Board) => {
  let readings = spellingsOn(board);
  for (let before = Infinity; readings.length < before;) {
    before = readings.length;
    const had = new Set(readings.map(({ digits }) => sum(digits)));
    const spelt = new Set(readings.map((own) => own.sum));
    readings = readings.filter((own) => had.has(own.sum) && spelt.has(sum(own.digits)));
  }
  return { readings, sets: new Set(readings.map(({ set }) => set)) };
});

const setsOn = remembered<Board, number[][][]>(() => []);

export const rivalsOf = (problem: Problem, cage: Cage): Cage[] =>
  cagesOf(problem).filter((other) => other.rule === cage.rule && other !== cage);

/** Nothing is known but the shapes that fit each cage, its printed sum, and what holds for every pigeon cage. */
export function blankState(problem: Problem, shapes: Cell[][][]): State {
  const { digits } = problem.board;
  const lasting = () => lastingOn(problem.board);
  const cages = cagesOf(problem).map((cage): CageState => {
    const pigeon = cage.kind === 'pigeon';
    const every = cage.repeats ? [] : (setsOn(problem.board)[cage.size] ??= combinations(digits, cage.size));
    const sets = every.filter((set) => !pigeon || lasting().sets.has(set.join('')));
    const sums = cage.repeats
      ? Array.from({ length: Math.max(9, ...digits) * cage.size + 1 }, (_, n) => n)
      : [...new Set(sets.map(sum))];
    const readings = pigeon ? lasting().readings : [];
    return {
      shapes: shapes[cage.id],
      sets,
      sums: sums.filter((own) => own === (cage.sum ?? own)),
      readings,
      nexts: pigeon ? rivalsOf(problem, cage).map(({ id }) => id) : [],
      received: readings,
      absent: [],
    };
  });
  return { problem, digits: problem.givens.map(() => digits), cages, others: [] };
}

function narrowCage<K extends keyof CageState>(
  state: State,
  id: number,
  list: K,
  keep: (value: CageState[K][number]) => boolean,
): State {
  const cage = state.cages[id];
  const values: CageState[K][number][] = cage[list];
  return { ...state, cages: state.cages.with(id, { ...cage, [list]: values.filter(keep) }) };
}

const narrowCells = (state: State, cells: readonly Cell[], keep: (digit: number) => boolean): State => ({
  ...state,
  digits: state.digits.map((digits, cell) => (cells.includes(cell) ? digits.filter(keep) : digits)),
});

const keepAside = (state: State, statement: Statement, truth: boolean): State => ({
  ...state,
  others: [...state.others, truth ? statement : { type: 'not', of: statement }],
});

function withSomewhere(
  state: State,
  statement: Extract<Statement, { type: 'somewhere' }>,
  truth: boolean,
): State {
  const { cells, cage } = statement;
  const digits = inMask(statement.digits);
  if (!truth) {
    if (cage === undefined) return narrowCells(state, cells, (digit) => !digits.includes(digit));
    const absent = [
      ...state.cages[cage].absent,
      ...cells.flatMap((cell) => digits.map((digit) => ({ cell, digit }))),
    ];
    return { ...state, cages: state.cages.with(cage, { ...state.cages[cage], absent }) };
  }
  if (cells.length > 1) return keepAside(state, statement, true);
  const placed = narrowCells(state, cells, (digit) => digits.includes(digit));
  // Kept aside too, so that no rival cage can count on the same cell.
  return cage === undefined
    ? placed
    : keepAside(knowing(placed, { type: 'takes', cage, cells }), statement, true);
}

/** The state in which the statement is also true, or else false. */
export function knowing(state: State, statement: Statement, truth = true): State {
  const cage = <K extends keyof CageState>(
    id: number,
    list: K,
    test: (value: CageState[K][number]) => boolean,
  ) => narrowCage(state, id, list, (value) => test(value) === truth);
  switch (statement.type) {
    case 'not':
      return knowing(state, statement.of, !truth);
    case 'all':
      if (!truth && statement.of.length !== 1) return keepAside(state, statement, false);
      return statement.of.reduce((known, part) => knowing(known, part, truth), state);
    case 'digit':
      return narrowCells(
        state,
        [statement.cell],
        (digit) => inMask(statement.among).includes(digit) === truth,
      );
    case 'nowhere':
      return withSomewhere(state, { ...statement, type: 'somewhere' }, !truth);
    case 'somewhere':
      return withSomewhere(state, statement, truth);
    case 'alike':
      return truth && state.others.some((own) => JSON.stringify(own) === JSON.stringify(statement))
        ? state
        : keepAside(state, statement, truth);
    case 'total':
    case 'role':
      return keepAside(state, statement, truth);
    case 'holds':
      return cage(statement.cage, 'sets', (set) =>
        inMask(statement.digits).every((digit) => set.includes(digit)),
      );
    case 'lacks':
      return cage(
        statement.cage,
        'sets',
        (set) => !inMask(statement.digits).some((digit) => set.includes(digit)),
      );
    case 'set':
      return cage(statement.cage, 'sets', (set) =>
        statement.among.some((mask) => sameMembers(set, inMask(mask))),
      );
    case 'sum':
      return cage(statement.cage, 'sums', (own) => statement.among.includes(own));
    case 'takes':
      return cage(statement.cage, 'shapes', (shape) => statement.cells.every((cell) => shape.includes(cell)));
    case 'avoids':
      return cage(statement.cage, 'shapes', (shape) => !statement.cells.some((cell) => shape.includes(cell)));
    case 'within':
      return cage(statement.cage, 'shapes', (shape) => shape.every((cell) => statement.cells.includes(cell)));
    case 'shape':
      return cage(statement.cage, 'shapes', (shape) =>
        statement.among.some((other) => sameMembers(shape, other)),
      );
    case 'spells':
      return cage(statement.cage, 'readings', (reading) => statement.among.includes(reading.sum));
    case 'tens':
      return cage(statement.cage, 'readings', ({ roles }) => statement.among.includes(roles.tens));
    case 'names':
      return cage(statement.cage, 'readings', ({ target }) => statement.among.includes(target));
    case 'reads':
      return cage(statement.cage, 'readings', (own) =>
        statement.among.some((other) => other.target === own.target && other.sum === own.sum),
      );
    case 'named':
      return cage(statement.cage, 'received', ({ target }) => statement.among.includes(target));
    case 'sender':
      return cage(statement.cage, 'received', ({ digits }) =>
        statement.among.some((mask) => sameMembers(digits, inMask(mask))),
      );
    case 'points':
      return cage(statement.cage, 'nexts', (next) => statement.among.includes(next));
    case 'pointed':
      return state.cages.reduce(
        (known, _, from) =>
          statement.among.includes(from) === truth
            ? known
            : narrowCage(known, from, 'nexts', (next) => next !== statement.cage),
        state,
      );
  }
}

/** The cells that every shape of a cage has. */
export const sureCells = ({ shapes }: CageState): Cell[] =>
  (shapes[0] ?? []).filter((cell) => shapes.every((shape) => shape.includes(cell)));
