import { SET_SIZE, setOf, setsMaking, writtenDigits, type Digit, type DigitSet } from '../../grid/digits';
import { allowsSet, readCages, strikesSet, type Shape, type ShapedCage } from '../../puzzle/cage-state';
import type { Notes } from '../../puzzle/notes';
import type { Position } from '../../puzzle/position';
import type { Problem } from '../../puzzle/problem';

/** A shape, with a set of digits that has the cage's sum and includes those already written in the shape. */
export interface Filling {
  shape: Shape;
  digits: DigitSet;
}

export interface CageSnapshot extends ShapedCage {
  /** The digits in the cells that are inside. */
  placed: Digit[];
  /** None for a cage whose digits may repeat. */
  fillings: Filling[];
  /** The fillings that no note rules out. */
  open: Filling[];
}

/** What the board says of each cage taken alone, with no deduction: the ground for conflicts and helpers. */
export interface Snapshot {
  problem: Problem;
  position: Position;
  notes: Notes;
  /** By cage id. */
  cages: CageSnapshot[];
}

/** Unlike the hints, it reads no digit outside the cage: a conflict must give nothing away. */
export function snapshotOf(problem: Problem, position: Position): Snapshot {
  const digitsAt = (cells: Shape) => writtenDigits(cells.map((cell) => position.digits[cell]));
  const fillingsOf = (shapes: readonly Shape[], sets: DigitSet[]): Filling[] =>
    shapes.flatMap((shape) => {
      const placed = digitsAt(shape);
      const needed = setOf(placed);
      if (SET_SIZE[needed] < placed.length) return [];
      return sets.filter((digits) => !(needed & ~digits)).map((digits) => ({ shape, digits }));
    });
  const { notes, cages: shaped } = readCages(problem, position.facts);
  const cages = shaped.map((own) => {
    const { cage, inside, shapes, state } = own;
    const sets = cage.repeats ? [] : setsMaking(problem.board.digits, cage.size, cage.sum);
    const left = sets.filter((set) => allowsSet(state, set) && !strikesSet(state, set));
    const fillings = fillingsOf(shapes, sets);
    const open =
      left.length === sets.length && state.shapes === shapes ? fillings : fillingsOf(state.shapes, left);
    return { ...own, placed: digitsAt(inside), fillings, open };
  });
  return { problem, position, notes, cages };
}
