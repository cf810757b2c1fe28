import type { Shape } from '../knowledge/cage-notes';
import { ALL_DIGITS, SET_SIZE, type DigitSet } from '../../grid/digits';

/** Scratch, by place in the shape: the digits that the cell may take, and the one that it has been dealt. */
const allowed = new Uint16Array(9);
const dealt = new Uint16Array(9);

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
export function fits(candidates: readonly DigitSet[], shape: Shape, set: DigitSet): boolean {
  let offered = 0;
  for (let i = 0; i < shape.length; i++) {
    if (!(allowed[i] = candidates[shape[i]] & set)) return false;
    offered |= allowed[i];
  }
  return offered === set && SET_SIZE[set] === shape.length && deal(set);
}

/** As `fits`, and adds to `support` every digit that each cell has in any such arrangement. */
export function arrange(
  candidates: readonly DigitSet[],
  shape: Shape,
  set: DigitSet,
  support: DigitSet[],
): boolean {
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
