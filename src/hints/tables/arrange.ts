import { MAX_SIDE } from '../../grid/board';
import { ALL_DIGITS, SET_SIZE, type DigitSet } from '../../grid/digits';
import type { Shape } from '../../puzzle/cage-state';
import { FEW_CELLS, seatFew } from '../../solver/digits/seating';

/** Scratch, by place in the shape: the digits that the cell may take, and the one that it has been dealt. */
const allowed = new Int32Array(MAX_SIDE ** 2);
const dealt = new Int32Array(MAX_SIDE ** 2);

/** Scratch, by set: the last deal in which those digits would not go round the cells left. */
const failedIn = new Float64Array(ALL_DIGITS + 1);
let deals = 0;

function dealFrom(index: number, left: DigitSet): boolean {
  if (!left) return true;
  if (failedIn[left] === deals) return false;
  for (let options = allowed[index] & left; options; options &= options - 1) {
    dealt[index] = options & -options;
    if (dealFrom(index + 1, left ^ dealt[index])) return true;
  }
  failedIn[left] = deals;
  return false;
}

function deal(set: DigitSet): boolean {
  deals++;
  return dealFrom(0, set);
}

/** Whether the shape's cells can take one digit of the set each. */
function fits(candidates: readonly DigitSet[], shape: Shape, set: DigitSet): boolean {
  let digits = 0;
  for (let i = 0; i < shape.length; i++) {
    if (!(allowed[i] = candidates[shape[i]] & set)) return false;
    digits |= allowed[i];
  }
  return digits === set && SET_SIZE[set] === shape.length && deal(set);
}

/** Scratch, by place in a small shape: the cell's candidates, and those that some arrangement uses. */
const offered = new Int32Array(FEW_CELLS);
const used = new Int32Array(FEW_CELLS);

/**
 * Those of the sets that fit the shape. Adds to `support` every digit that each cell has in any arrangement of them.
 * Up to `few` cells are seated from tables.
 */
export function fittingSets(
  candidates: readonly DigitSet[],
  shape: Shape,
  sets: readonly DigitSet[],
  support: DigitSet[],
  few: number,
): DigitSet[] {
  const size = shape.length;
  if (size > few) return sets.filter((set) => arrange(candidates, shape, set, support));
  for (let i = 0; i < size; i++) {
    offered[i] = candidates[shape[i]];
    used[i] = 0;
  }
  const fitting: DigitSet[] = [];
  for (const set of sets) if (seatFew(set, offered, size, used)) fitting.push(set);
  for (let i = 0; i < size; i++) support[shape[i]] |= used[i];
  return fitting;
}

/** As `fits`, and adds to `support` every digit that each cell has in any such arrangement. */
function arrange(candidates: readonly DigitSet[], shape: Shape, set: DigitSet, support: DigitSet[]): boolean {
  if (!fits(candidates, shape, set)) return false;
  record(shape, support);
  for (let i = 0; i < shape.length; i++) {
    const own = allowed[i];
    for (let untried = own & ~support[shape[i]]; untried; untried &= untried - 1) {
      allowed[i] = untried & -untried;
      if (deal(set)) record(shape, support);
    }
    allowed[i] = own & support[shape[i]];
  }
  return true;
}

function record(shape: Shape, support: DigitSet[]): void {
  for (let i = 0; i < shape.length; i++) support[shape[i]] |= dealt[i];
}
