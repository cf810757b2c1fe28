// Whether one rule can still be kept, found by trying everything.
import type { Cell } from '../../grid/board';
import type { Statement } from '../../hints/knowledge/statement';
import type { Ground } from '../../hints/proof/step';
import { cagesOf } from '../../puzzle/cages';
import type { Seen } from './board';
import { byClasses } from './colours';
import { canKeepClue } from './clues';
import { canMake, canOrderLoops, canTotalLoops } from './loops';
import { inMask, knowing, rivalsOf, sum, sureCells, type Spelling, type State } from './state';
import { canKeepTotals } from './totals';

type Aside<T extends Statement['type']> = Extract<Statement, { type: T }>;

const asideOf = <T extends Statement['type']>({ others }: State, type: T): Aside<T>[] =>
  others.filter((own): own is Aside<T> => own.type === type);

/** The lists of statements of which at least one is false. */
const notAll = (state: State): (readonly Statement[])[] =>
  asideOf(state, 'not').flatMap(({ of }) => (of.type === 'all' ? [of.of] : []));

function hasValues({ problem, digits, cages }: State): boolean {
  return (
    digits.every((own) => own.length) &&
    cagesOf(problem).every(({ id, kind, repeats }) => {
      const { shapes, sets, sums, readings, nexts } = cages[id];
      return (
        shapes.length &&
        sums.length &&
        (repeats || sets.length) &&
        (kind !== 'pigeon' || (readings.length && nexts.length))
      );
    })
  );
}

/** What has been said does not contradict itself. */
function isConsistent(state: State): boolean {
  const plain = { ...state, others: [] };
  return (
    hasValues(state) &&
    asideOf(state, 'somewhere').every(({ cells, digits }) =>
      cells.some((cell) => inMask(digits).some((digit) => state.digits[cell].includes(digit))),
    ) &&
    notAll(state).every((parts) => parts.some((part) => hasValues(knowing(plain, part, false))))
  );
}

/** Whether the cells can take different digits, with each of the `needs` met by one of them. */
function canDeal(
  cells: readonly Cell[],
  optionsOf: (cell: Cell) => number[],
  needs: Aside<'somewhere'>[] = [],
): boolean {
  const failed = new Set<string>();
  function deal(index: number, used: number[], unmet: Aside<'somewhere'>[]): boolean {
    if (index === cells.length) return !unmet.length;
    const key = `${used.toSorted((a, b) => a - b).join()} ${unmet.map((need) => needs.indexOf(need)).join()}`;
    if (failed.has(key)) return false;
    failed.add(key);
    const cell = cells[index];
    return optionsOf(cell).some(
      (digit) =>
        !used.includes(digit) &&
        deal(
          index + 1,
          [...used, digit],
          unmet.filter((need) => !need.cells.includes(cell) || !inMask(need.digits).includes(digit)),
        ),
    );
  }
  return deal(0, [], needs);
}

function canFillCage(state: State, id: number): boolean {
  const { shapes, sets, sums, readings, absent } = state.cages[id];
  // A pigeon cage's set has to agree with what was said of its reading.
  const spelt = new Set(readings.map(({ set }) => set));
  const reads = (set: number[]) => cagesOf(state.problem)[id].kind !== 'pigeon' || spelt.has(set.join(''));
  const open = sets.filter((set) => sums.includes(sum(set)) && reads(set));
  return shapes.some((shape) => {
    const needs = asideOf(state, 'somewhere').filter(
      ({ cells, cage }) => cage === id || cells.every((cell) => shape.includes(cell)),
    );
    const options = (cell: Cell) =>
      state.digits[cell].filter((digit) => !absent.some((own) => own.cell === cell && own.digit === digit));
    return open.some((set) =>
      canDeal(shape, (cell) => options(cell).filter((digit) => set.includes(digit)), needs),
    );
  });
}

/** The readings that the cage has the digits for, and that land in a cage which it may point at. */
function readingsOf(state: State, id: number): Spelling[] {
  const { sets, sums, readings, nexts } = state.cages[id];
  const left = new Set(sets.filter((set) => sums.includes(sum(set))).map((set) => set.join('')));
  const cells = sureCells(state.cages[id]);
  const settled = cells.flatMap((cell) => (state.digits[cell].length === 1 ? state.digits[cell] : []));
  const roles = asideOf(state, 'role').filter(({ cell }) => cells.includes(cell));
  const lands = ({ target, sum: spelt }: Spelling, next: number) =>
    state.cages[next].sums.includes(spelt) &&
    state.cages[next].shapes.some((shape) => shape.includes(target)) &&
    (!notAll(state).length ||
      isConsistent(
        knowing(knowing(state, { type: 'names', cage: id, among: [target] }), {
          type: 'points',
          cage: id,
          among: [next],
        }),
      ));
  return readings.filter(
    (reading) =>
      settled.every((digit) => reading.digits.includes(digit)) &&
      left.has(reading.set) &&
      roles.every(({ cell, among }) =>
        among.some((role) => state.digits[cell].includes(reading.roles[role])),
      ) &&
      nexts.some((next) => lands(reading, next)),
  );
}

/** The readings with which one cage can point at another. */
const readingsInto = (state: State, from: number, to: number): Spelling[] =>
  readingsOf(knowing(state, { type: 'points', cage: from, among: [to] }), from).filter((reading) =>
    state.cages[to].received.includes(reading),
  );

const receivedBy = (state: State, id: number, senders?: readonly number[]): Spelling[] =>
  state.cages.flatMap(({ nexts }, from) =>
    nexts.includes(id) && (senders?.includes(from) ?? true) ? readingsInto(state, from, id) : [],
  );

function canPair(state: State, id: number): boolean {
  const cage = cagesOf(state.problem)[id];
  const partners = rivalsOf(state.problem, cage).filter(
    ({ label }) => label?.cages === 2 && label.total === cage.label?.total,
  );
  if (cage.label?.cages !== 2 || partners.length !== 1) return true;
  const back = readingsInto(state, partners[0].id, id);
  return readingsInto(state, id, partners[0].id).some((there) =>
    back.some(
      (own) =>
        own.sum === sum(there.digits) &&
        there.sum === sum(own.digits) &&
        own.sum + there.sum === cage.label!.total,
    ),
  );
}

/** Round whole loops, the sums that the cages have are the sums that they spell. */
function canBalance(state: State, cages: readonly number[]): boolean {
  if (!cages.every((id) => state.cages[id].nexts.every((next) => cages.includes(next)))) return true;
  const surpluses = cages.map(
    (id) => new Set(receivedBy(state, id, cages).map((own) => sum(own.digits) - own.sum)),
  );
  return canMake(
    surpluses.map((own) => [...own]),
    0,
  );
}

const leavesRoom = (state: State): boolean =>
  cagesOf(state.problem).every((cage) => {
    const taken = rivalsOf(state.problem, cage).flatMap(({ id }) => sureCells(state.cages[id]));
    return state.cages[cage.id].shapes.some((shape) => !shape.some((cell) => taken.includes(cell)));
  });

/** Whether each digit said to be somewhere, and each cell with a few digits left, can be chosen with no clash. */
function canAvoidSight(state: State, { sees }: Seen): boolean {
  const cages = cagesOf(state.problem);
  const isSeen = (cell: Cell, digit: number) =>
    state.digits.some((own, at) => own.length === 1 && own[0] === digit && sees(at, cell));
  if (state.digits.some((own, cell) => own.length > 5 && own.every((digit) => isSeen(cell, digit))))
    return false;
  const choices = [
    ...state.digits.flatMap((digits, cell) =>
      digits.length <= 5 && digits.length < state.problem.board.digits.length
        ? [digits.map((digit) => ({ cell, digit, cage: undefined }))]
        : [],
    ),
    ...asideOf(state, 'somewhere').map(({ cells, digits, cage }) =>
      cells.flatMap((cell) =>
        inMask(digits)
          .filter((digit) => state.digits[cell].includes(digit))
          .map((digit) => ({ cell, digit, cage })),
      ),
    ),
  ];
  type Choice = { cell: Cell; digit: number; cage: number | undefined };
  const rivals = (a?: number, b?: number) =>
    a !== undefined && b !== undefined && a !== b && cages[a].rule === cages[b].rule;
  const clash = (a: Choice, b: Choice) =>
    a.cell === b.cell
      ? a.digit !== b.digit || rivals(a.cage, b.cage)
      : a.digit === b.digit && sees(a.cell, b.cell);
  function choose(open: Choice[][]): boolean {
    const [fewest, ...rest] = open.toSorted((a, b) => a.length - b.length);
    return (
      !fewest || fewest.some((own) => choose(rest.map((list) => list.filter((other) => !clash(own, other)))))
    );
  }
  return choose(choices);
}

const isHouse = (cells: readonly Cell[], { sees }: Seen): boolean =>
  cells.every((a) => cells.every((b) => a === b || sees(a, b)));

/** Whether all that has been said can hold together with the one rule. */
export function canKeep(state: State, ground: Ground, seen: Seen): boolean {
  if (!isConsistent(state)) return false;
  const classed = byClasses(state);
  if (classed) return classed.some((own) => canKeep(own, ground, seen));
  if (!canKeepTotals(state, ground, seen)) return false;
  switch (ground.rule) {
    case 'logic':
    case 'shape':
    case 'addition':
      return true;
    case 'house':
      return !isHouse(ground.cells, seen) || canDeal(ground.cells, (cell) => state.digits[cell]);
    case 'sight':
      return canAvoidSight(state, seen);
    case 'cage':
      return canFillCage(state, ground.cage);
    case 'no-overlap':
      return leavesRoom(state);
    case 'reading':
      return readingsOf(state, ground.cage).length > 0;
    case 'named':
      return receivedBy(state, ground.cage).length > 0;
    case 'loop-of-two':
      return canPair(state, ground.cage);
    case 'rule-of-nine':
      return canBalance(state, ground.cages);
    case 'loop':
      return canOrderLoops(state, ground.cage);
    case 'loop-total':
      return canTotalLoops(state, ground.cage);
    case 'declared':
      return canKeepClue(state.problem, ground, state.digits, seen.sees, (digits) =>
        isConsistent({ ...state, digits }),
      );
  }
}
