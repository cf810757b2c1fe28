// Whether a thermometer, an arrow or any other clue can still be kept, by trying digits against its constraints.
import type { Constraint } from '../../constraints/constraint';
import type { Cell } from '../../grid/board';
import { setOf } from '../../grid/digits';
import { constraintsOf } from '../../puzzle/clues';
import type { Problem } from '../../puzzle/problem';
import { inMask, sum } from './state';

/** False only if no choice from `options`, one list for each of the constraint's cells, keeps it. Exact for single digits. */
function mayKeep(constraint: Constraint, options: number[][]): boolean {
  switch (constraint.type) {
    case 'different': {
      const chosen = options.filter((own) => own.length === 1).flat();
      return new Set(chosen).size === chosen.length;
    }
    case 'allowed':
      return options.every((own) => own.some((digit) => inMask(constraint.digits).includes(digit)));
    case 'pair':
      return options[0].some((first) => options[1].some((second) => constraint.allows(first, second)));
    case 'sum': {
      const terms = options.map((own, i) => own.map((digit) => digit * constraint.weights[i]));
      return (
        sum(terms.map((own) => Math.min(...own))) <= constraint.total &&
        constraint.total <= sum(terms.map((own) => Math.max(...own)))
      );
    }
    case 'count': {
      const able = options.filter((own) => own.includes(constraint.digit));
      return constraint.counts.some(
        (count) => able.filter((own) => own.length === 1).length <= count && count <= able.length,
      );
    }
    case 'table':
      return constraint.rows.some(({ sets }) =>
        options.every((own, i) => own.some((digit) => inMask(sets[i]).includes(digit))),
      );
    case 'test':
      return constraint.mayHold(options.map(setOf));
    case 'automaton':
      return options
        .reduce(
          (states, own, place) => [
            ...new Set(
              states.flatMap((state) => own.flatMap((digit) => constraint.next(state, digit, place) ?? [])),
            ),
          ],
          [0],
        )
        .some(constraint.accepts);
  }
}

/** The groups of cells whose digits a clue keeps apart. */
export const keptApart = (problem: Problem): (readonly Cell[])[] =>
  constraintsOf(problem).flatMap(({ constraint }) => {
    const apart =
      constraint.type === 'different' ||
      (constraint.type === 'pair' && !problem.board.digits.some((digit) => constraint.allows(digit, digit)));
    return apart ? [constraint.cells] : [];
  });

/** Whether the cells have digits that keep what the rule asks of them alone, and that `accepts` does not refuse. */
export function canKeepClue(
  problem: Problem,
  { index, cells }: { index: number; cells: readonly Cell[] },
  start: number[][],
  sees: (a: Cell, b: Cell) => boolean,
  accepts: (digits: number[][]) => boolean,
): boolean {
  const constraints = constraintsOf(problem).flatMap(({ constraint, rule }) =>
    rule === index && constraint.cells.every((cell) => cells.includes(cell)) ? constraint : [],
  );
  return canKeepAll(constraints, cells, start, sees, accepts);
}

/** As `canKeepClue`, for any constraints on the cells. */
export function canKeepAll(
  constraints: readonly Constraint[],
  cells: readonly Cell[],
  start: number[][],
  sees: (a: Cell, b: Cell) => boolean,
  accepts: (digits: number[][]) => boolean = () => true,
): boolean {
  function choose(digits: number[][], open: readonly Cell[]): boolean {
    if (cells.some((cell) => !digits[cell].length)) return false;
    if (
      !constraints.every((own) =>
        mayKeep(
          own,
          own.cells.map((cell) => digits[cell]),
        ),
      )
    )
      return false;
    const [cell, ...rest] = open.toSorted((a, b) => digits[a].length - digits[b].length);
    if (cell === undefined) return accepts(digits);
    return digits[cell].some((digit) => {
      const chosen = digits.with(cell, [digit]);
      for (const other of rest)
        if (sees(cell, other)) chosen[other] = digits[other].filter((own) => own !== digit);
      return choose(chosen, rest);
    });
  }
  return choose(start, cells);
}
