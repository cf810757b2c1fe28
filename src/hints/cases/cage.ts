// A cage as a subject for the prover.
import { SET_SIZE, SET_SUM } from '../../grid/digits';
import type { Statement } from '../knowledge/statement';
import type { Refutation } from '../prover/argument';
import type { Prover, Subject } from '../prover/prover';
import { digitsOffered, isFull, supposing, type CageSplit, type Case } from './case';
import {
  digitsOfCells,
  forcedCells,
  growths,
  intoRival,
  placesOfDigits,
  plainEnd,
  setsLeft,
  shapesLeft,
  uselessCells,
} from './cell-ideas';

export type CageRefutation = Refutation<Case, CageSplit>;

export type CageProver = Prover<Case, CageSplit>;

/** The work of looking at a case, besides one unit for each cell of each of its shapes. */
const LOOKING = 300;

export const CAGE: Subject<Case, CageSplit> = {
  deadEnd: plainEnd,
  ideas: [setsLeft, uselessCells, forcedCells, placesOfDigits, digitsOfCells, growths, shapesLeft, intoRival],
  after: (c, split, option) => supposing(split.movesOn ? c.rival! : c, split.options[option]),
  workOf: ({ layout, cage }) => LOOKING + layout.shapes.length * cage.size,
  nesting: 3,
};

/** Whether a reader who has got to this case sees the goal at a glance. */
export function isPlain(c: Case, goal: Statement): boolean {
  const { known, candidates } = c.layout;
  const lacks = (cell: number, digits: number) =>
    known.includes(cell) &&
    !(digits & (SET_SIZE[candidates[cell]] === 1 ? candidates[cell] : digitsOffered(c, cell)));
  const denied = goal.type === 'not' ? goal.of : undefined;
  if (denied?.type === 'sum') return isFull(c) && !denied.among.includes(SET_SUM[c.held]);
  switch (goal.type) {
    case 'all':
      return goal.of.every((part) => isPlain(c, part));
    case 'digit':
      return lacks(goal.cell, ~goal.among);
    case 'nowhere':
      return goal.cells.every((cell) => lacks(cell, goal.digits));
    case 'holds':
      return !(goal.digits & ~c.held);
    case 'sum':
      return isFull(c) && goal.among.includes(SET_SUM[c.held]);
    case 'takes':
      return goal.cells.every((cell) => known.includes(cell));
    case 'avoids':
      return goal.cells.every(
        (cell) => !known.includes(cell) && (known.length === c.cage.size || !digitsOffered(c, cell)),
      );
    default:
      return false;
  }
}
