// Whether the totals that a proof has stated or denied can hold, under one rule.
import type { Cell } from '../../grid/board';
import type { StatementOf } from '../../hints/knowledge/statement';
import type { Ground } from '../../hints/proof/step';
import { constraintsOf } from '../../puzzle/clues';
import type { Seen } from './board';
import { canKeepAll, canKeepClue } from './clues';
import { inMask, maskOf, sameMembers, sum, type State } from './state';

type Total = StatementOf<'total'>;

/** A total that was stated, or else denied. */
interface Said {
  total: Total;
  isTrue: boolean;
}

const saidIn = ({ others }: State): Said[] =>
  others.flatMap((own): Said[] =>
    own.type === 'total'
      ? [{ total: own, isTrue: true }]
      : own.type === 'not' && own.of.type === 'total'
        ? [{ total: own.of, isTrue: false }]
        : [],
  );

const allows = ({ total, isTrue }: Said, value: number): boolean => total.among.includes(value) === isTrue;

const weightIn = ({ cells, weights }: Total, cell: Cell): number =>
  cells.includes(cell) ? (weights?.[cells.indexOf(cell)] ?? 1) : 0;

const scoreOf = (counted: number | undefined, digit: number): number =>
  counted ? Number(inMask(counted).includes(digit)) : digit;

/** On a board where its cells have one digit each. */
const isKept = (said: Said, digits: number[][]): boolean =>
  allows(
    said,
    sum(
      said.total.cells.map(
        (cell) => weightIn(said.total, cell) * scoreOf(said.total.counted, digits[cell][0]),
      ),
    ),
  );

/** Every sum of one number from each list. */
const sumsOf = (lists: readonly (readonly number[])[]): number[] =>
  lists.reduce<number[]>((sums, list) => [...new Set(sums.flatMap((a) => list.map((b) => a + b)))], [0]);

/** What the cells can make, each taking any digit that it has left. */
const reachOf = (
  { digits }: State,
  counted: number | undefined,
  weightOf: (cell: Cell) => number,
): number[] =>
  sumsOf(
    digits.flatMap((own, cell) =>
      weightOf(cell) ? [own.map((digit) => weightOf(cell) * scoreOf(counted, digit))] : [],
    ),
  );

/** Whether different digits in the cells, which add up to one of `sums` if that is given, can keep what was said. */
function canDiffer(state: State, cells: readonly Cell[], said: Said, sums?: readonly number[]): boolean {
  let made = new Map([[0, new Set([0])]]);
  for (const cell of cells) {
    const next = new Map<number, Set<number>>();
    for (const [used, values] of made)
      for (const digit of state.digits[cell].filter((own) => !(used & maskOf(own)))) {
        const now = used | maskOf(digit);
        const score = weightIn(said.total, cell) * scoreOf(said.total.counted, digit);
        next.set(now, new Set([...(next.get(now) ?? []), ...[...values].map((value) => value + score)]));
      }
    made = next;
  }
  return [...made].some(
    ([used, values]) =>
      (sums?.includes(sum(inMask(used))) ?? true) && [...values].some((value) => allows(said, value)),
  );
}

function canKeepWithClue(
  state: State,
  ground: Extract<Ground, { rule: 'declared' }>,
  said: Said,
  seen: Seen,
): boolean {
  const { total } = said;
  // A long sum or count has too many fillings to try, but says its total outright.
  for (const { constraint: own, rule } of constraintsOf(state.problem)) {
    if (rule !== ground.index || !sameMembers(own.cells, total.cells)) continue;
    if (
      own.type === 'sum' &&
      !total.counted &&
      own.cells.every((cell, i) => weightIn(total, cell) === own.weights[i])
    )
      return allows(said, own.total);
    if (own.type === 'count' && total.counted === maskOf(own.digit) && !total.weights)
      return own.counts.some((count) => allows(said, count));
  }
  return canKeepClue(state.problem, ground, state.digits, seen.sees, (digits) => isKept(said, digits));
}

/** The most times that the totals added up are looked for in a denied one. */
const MOST_TIMES = 4;

function canAddUp(state: State, ground: Extract<Ground, { rule: 'addition' }>, { sees }: Seen): boolean {
  const { cages = [], totals = [] } = ground;
  const said = saidIn(state);
  const isStated = (total: Total) =>
    said.some((own) => own.isTrue && JSON.stringify(own.total) === JSON.stringify(total));
  if (!said.length && !cages.length) return true;
  if (!totals.every(({ says }) => isStated(says)) || cages.some((id) => state.cages[id].shapes.length !== 1))
    return true;
  const terms = [
    ...totals,
    ...cages.map((id) => ({
      says: { type: 'total', cells: state.cages[id].shapes[0], among: state.cages[id].sums } as Total,
      times: 1,
    })),
  ];
  const counted = terms.at(0)?.says.counted;
  if (terms.some(({ says }) => says.counted !== counted)) return true;
  const weightOf = (cell: Cell) => sum(terms.map(({ says, times }) => times * weightIn(says, cell)));
  const values = sumsOf(terms.map(({ says, times }) => says.among.map((value) => times * value)));

  /** The terms add up to the denied total so many times, and some cells over. */
  function canDeny(denied: Said, times: number): boolean {
    const over = reachOf(state, counted, (cell) => weightOf(cell) - times * weightIn(denied.total, cell));
    const own = reachOf(state, denied.total.counted, (cell) => weightIn(denied.total, cell));
    const isAlike = !times || denied.total.counted === counted;
    return own.some(
      (value) =>
        allows(denied, value) && (!isAlike || over.some((rest) => values.includes(times * value + rest))),
    );
  }
  const multiples = Array.from({ length: 2 * MOST_TIMES + 1 }, (_, i) => i - MOST_TIMES);
  if (!said.every((own) => own.isTrue || multiples.every((times) => canDeny(own, times)))) return false;
  if (!reachOf(state, counted, weightOf).some((value) => values.includes(value))) return false;
  if (terms.length !== 1 || counted) return true;
  // One total by itself may also use that cells in sight differ.
  const cells = terms[0].says.cells;
  const weights = cells.map(weightOf);
  const within = said.filter((own) => own.total.cells.every((cell) => cells.includes(cell)));
  const needs = state.others.filter((own) => own.type === 'somewhere');
  const accepts = (digits: number[][]) =>
    within.every((own) => isKept(own, digits)) &&
    needs.every((need) =>
      need.cells.some((cell) => digits[cell].some((digit) => inMask(need.digits).includes(digit))),
    );
  return values.some((total) =>
    canKeepAll(
      [{ type: 'sum', cells, weights, total, reason: () => '' }],
      cells,
      state.digits,
      sees,
      accepts,
    ),
  );
}

export function canKeepTotals(state: State, ground: Ground, seen: Seen): boolean {
  const within = (cells: readonly Cell[]) =>
    saidIn(state).filter(({ total }) => total.cells.every((cell) => cells.includes(cell)));
  switch (ground.rule) {
    case 'addition':
      return canAddUp(state, ground, seen);
    case 'logic':
      return canAddUp(state, { rule: 'addition' }, seen);
    case 'house': {
      const { cells } = ground;
      const differ = cells.every((a) => cells.every((b) => a === b || seen.sees(a, b)));
      return !differ || within(cells).every((said) => canDiffer(state, cells, said));
    }
    case 'cage': {
      const { shapes, sums } = state.cages[ground.cage];
      return (
        shapes.length !== 1 || within(shapes[0]).every((said) => canDiffer(state, shapes[0], said, sums))
      );
    }
    case 'declared':
      return within(ground.cells).every((said) => canKeepWithClue(state, ground, said, seen));
    default:
      return true;
  }
}
