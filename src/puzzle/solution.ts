import { isFilled, type Cell } from '../grid/board';
import { digitIn, symbolOf, type Entry } from '../grid/digits';
import { cagesOf, type CageId } from './cages';
import type { Fact, Reading, Role } from './facts';
import type { Problem } from './problem';

/** How one pigeon cage points at the next. */
export interface Flight extends Reading {
  from: CageId;
  to: CageId;
  /** The cell of `from` that plays each role. */
  roles: Record<Role, Cell>;
}

/** A digit grid, with one of the drawings that make it valid. */
export interface Solution {
  digits: Entry[];
  /** Each cage's cells, ascending, by cage id. */
  shapes: Cell[][];
  /** Every loop, in flying order. */
  loops: Flight[][];
}

/** A character to a cell, and `.` for one that is empty. */
export const gridText = (entries: readonly Entry[]): string =>
  entries.map((entry) => (entry ? symbolOf(digitIn(entry)) : '.')).join('');

/** No digit differs from the stored answer, if there is one. */
export const keepsAnswer = ({ answer }: Problem, digits: readonly Entry[]): boolean =>
  !answer || answer.every((digit, cell) => !digit || !digits[cell] || digit === digits[cell]);

/** The stored answer with the givens, if between them they settle every cell. */
export function fullAnswer({ board, answer, givens }: Problem): Entry[] | undefined {
  const digits = answer?.map((digit, cell) => digit || givens[cell]);
  return digits && isFilled(board, digits) ? digits : undefined;
}

/** The notes that draw a solution's cages and loops. */
export function drawingOf(problem: Problem, solution: Solution): Fact[] {
  const members = cagesOf(problem).flatMap(({ id, known }) =>
    solution.shapes[id]
      .filter((cell) => !known.includes(cell))
      .map((cell): Fact => ({ type: 'member', cage: id, cell, inside: true })),
  );
  const arrows = solution.loops
    .flat()
    .map(({ from, target }): Fact => ({ type: 'arrow', from, to: { cell: target }, state: 'certain' }));
  return [...members, ...arrows];
}
