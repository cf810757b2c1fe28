import type { Cell } from '../../grid/board';
import type { Cage } from '../../puzzle/cages';
import { has, setOf, SET_SIZE, SET_SUM, setsMaking, type Digit, type DigitSet } from '../../grid/digits';
import { factsOf, type Position } from '../../puzzle/position';
import type { Puzzle } from '../../puzzle/puzzle';
import { outlinesOf, type Outline } from './outlines';

/** A shape, with a set of digits that has the cage's sum and includes those already in the shape. */
export interface Filling {
  shape: Cell[];
  digits: DigitSet;
  /** It agrees with the sums, and the digits held or not, that are noted for the cage. */
  noted: boolean;
  /** Its shape or its set is struck out. */
  struck: boolean;
}

export interface CageSketch extends Outline {
  /** The digits in the cells that are inside. */
  placed: Digit[];
  /** None for a cage whose digits may repeat. */
  fillings: Filling[];
  /** The fillings that no note rules out. */
  open: Filling[];
}

/** What the board says of each cage taken alone, with no deduction: the ground for conflicts and helpers. */
export interface Sketch {
  puzzle: Puzzle;
  position: Position;
  /** By cage id. */
  cages: CageSketch[];
}

export const digitsAt = ({ digits }: Position, cells: Cell[]): Digit[] =>
  cells.map((cell) => digits[cell]).filter((digit) => digit !== 0);

/** The notes of one type about a cage. */
export const notesOn = <T extends 'sum' | 'digit' | 'struck-set' | 'struck-shape' | 'struck-reading'>(
  position: Position,
  type: T,
  cage: Cage,
) => factsOf(position, type).filter((fact) => 'cage' in fact && fact.cage === cage.id);

function fillingsOf(puzzle: Puzzle, position: Position, { cage, shapes }: Outline): Filling[] {
  const sums = notesOn(position, 'sum', cage).map((fact) => fact.sum);
  const digitNotes = notesOn(position, 'digit', cage);
  const struckSets = notesOn(position, 'struck-set', cage).map((fact) => fact.digits);
  const struckShapes = new Set(notesOn(position, 'struck-shape', cage).map((fact) => fact.cells.join()));
  const sets = setsMaking(puzzle.board.digits, cage.size, cage.sum).map((digits) => ({
    digits,
    noted:
      (!sums.length || sums.includes(SET_SUM[digits])) &&
      digitNotes.every(({ digit, held }) => has(digits, digit) === held),
    struck: struckSets.includes(digits),
  }));
  return shapes.flatMap((shape) => {
    const placed = digitsAt(position, shape);
    const needed = setOf(placed);
    if (SET_SIZE[needed] < placed.length) return [];
    const shapeStruck = struckShapes.size > 0 && struckShapes.has(shape.join());
    return sets
      .filter(({ digits }) => (digits & needed) === needed)
      .map(({ digits, noted, struck }) => ({ shape, digits, noted, struck: struck || shapeStruck }));
  });
}

export function sketchOf(puzzle: Puzzle, position: Position): Sketch {
  const cages = outlinesOf(puzzle, position).map((outline) => {
    const fillings = outline.cage.repeats ? [] : fillingsOf(puzzle, position, outline);
    const open = fillings.filter(({ noted, struck }) => noted && !struck);
    return { ...outline, placed: digitsAt(position, outline.inside), fillings, open };
  });
  return { puzzle, position, cages };
}
