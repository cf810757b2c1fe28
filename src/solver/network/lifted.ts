// The solver's digits start from 1. A board that has a 0 is solved with every digit one greater.
import type { Constraint, Pair } from '../../constraints/constraint';
import type { Board } from '../../grid/board';
import { bit, entryOf, ranked, type DigitSet, type Entry } from '../../grid/digits';
import { total } from '../../util/lists';
import { remembered } from '../../util/remember';

/** Between a board's digits and the solver's. */
export interface Lift {
  /** What is added to each digit. */
  by: number;
  /** As the puzzle has it, and as the solver does. */
  own: Board;
  board: Board;
  set: (digits: DigitSet) => DigitSet;
  constraint: (constraint: Constraint) => Constraint;
  /** Of a cell whose variable has this value. */
  entry: (value: number) => Entry;
}

const liftedTest = remembered(
  (allows: Pair['allows']): Pair['allows'] =>
    (first, second) =>
      allows(first - 1, second - 1),
);

const lowered = (set: number): DigitSet => (set >> 1) | (set & 1 && bit(0));

function liftedConstraint(constraint: Constraint): Constraint {
  switch (constraint.type) {
    case 'different':
      return constraint;
    case 'allowed':
      return { ...constraint, digits: ranked(constraint.digits) };
    case 'pair':
      return { ...constraint, allows: liftedTest(constraint.allows) };
    case 'sum':
      return { ...constraint, total: constraint.total + total(constraint.weights) };
    case 'count':
      return { ...constraint, digit: constraint.digit + 1 };
    case 'table':
      return { ...constraint, rows: constraint.rows.map((row) => ({ ...row, sets: row.sets.map(ranked) })) };
    case 'automaton':
      return { ...constraint, next: (state, digit, place) => constraint.next(state, digit - 1, place) };
    case 'test':
      return { ...constraint, mayHold: (sets) => constraint.mayHold(sets.map(lowered)) };
  }
}

const same = <T>(value: T): T => value;

const oneMore = (value: number): number => value + 1;

export const liftOf = (board: Board): Lift =>
  board.digits[0] > 0
    ? { by: 0, own: board, board, set: same, constraint: same, entry: oneMore }
    : {
        by: 1,
        own: board,
        board: { ...board, digits: board.digits.map(oneMore) },
        set: ranked,
        constraint: liftedConstraint,
        entry: entryOf,
      };
