import type { Cell } from '../../grid/board';
import { setOf, SET_SIZE, SET_SUM, setsMaking, type Digit, type DigitSet } from '../../grid/digits';
import { shapesOf } from '../../grid/shapes';
import { keepsDrawing, readNotes, type NotedCage, type Notes } from '../../puzzle/notes';
import type { Position } from '../../puzzle/position';
import type { Problem } from '../../puzzle/problem';
import { hasClueCell } from '../../puzzle/cages';

/** A shape, with a set of digits that has the cage's sum and includes those already in the shape. */
export interface Filling {
  shape: Cell[];
  digits: DigitSet;
  /** It agrees with the sums, and the digits held or not, that are noted for the cage. */
  noted: boolean;
  /** Its shape or its set is struck out. */
  struck: boolean;
}

export interface CageSketch extends NotedCage {
  /** The shapes that keep to the drawing, struck-out ones included. */
  shapes: Cell[][];
  /** The digits in the cells that are inside. */
  placed: Digit[];
  /** None for a cage whose digits may repeat. */
  fillings: Filling[];
  /** The fillings that no note rules out. */
  open: Filling[];
}

/** What the board says of each cage taken alone, with no deduction: the ground for conflicts and helpers. */
export interface Sketch {
  problem: Problem;
  position: Position;
  notes: Notes;
  /** By cage id. */
  cages: CageSketch[];
}

const digitsAt = ({ digits }: Position, cells: Cell[]): Digit[] =>
  cells.map((cell) => digits[cell]).filter((digit) => digit !== 0);

function fillingsOf(problem: Problem, position: Position, noted: NotedCage, shapes: Cell[][]): Filling[] {
  const { cage, sums, held, barred, struckSets } = noted;
  const struckShapes = new Set(noted.struckShapes.map((cells) => cells.join()));
  const sets = setsMaking(problem.board.digits, cage.size, cage.sum).map((digits) => ({
    digits,
    noted: (!sums.length || sums.includes(SET_SUM[digits])) && !(held & ~digits) && !(barred & digits),
    struck: struckSets.includes(digits),
  }));
  return shapes.flatMap((shape) => {
    const placed = digitsAt(position, shape);
    const needed = setOf(placed);
    if (SET_SIZE[needed] < placed.length) return [];
    const shapeStruck = struckShapes.size > 0 && struckShapes.has(shape.join());
    return sets
      .filter(({ digits }) => (digits & needed) === needed)
      .map((set) => ({ ...set, shape, struck: set.struck || shapeStruck }));
  });
}

export function sketchOf(problem: Problem, position: Position): Sketch {
  const notes = readNotes(problem, position.facts);
  const cages = notes.cages.map((noted) => {
    const { cage, inside } = noted;
    const printed = hasClueCell(cage) ? shapesOf(problem.board, cage) : [cage.known];
    const shapes = printed.filter((shape) => keepsDrawing(notes, noted, shape));
    const fillings = cage.repeats ? [] : fillingsOf(problem, position, noted, shapes);
    const open = fillings.filter((filling) => filling.noted && !filling.struck);
    return { ...noted, shapes, placed: digitsAt(position, inside), fillings, open };
  });
  return { problem, position, notes, cages };
}
