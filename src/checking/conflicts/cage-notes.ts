import type { Conflict } from './conflict';
import { digitsOf, setOf } from '../../grid/digits';
import { oneOf } from '../../util/words';
import { sumsInReach } from './sums';
import { blame, YOUR_NOTES } from './blame';
import type { CageSketch, Sketch } from './sketch';

function faultWith({ problem }: Sketch, sketch: CageSketch): string | undefined {
  const { cage, placed, fillings, open, sums, held, barred, struckSets } = sketch;
  const full = placed.length === cage.size;
  const [unwanted] = digitsOf(barred & setOf(placed));
  if (unwanted) return `Cage ${cage.name} holds the digit ${unwanted}, which is ruled out of it.`;
  const [lacking] = digitsOf(held & ~setOf(placed));
  if (full && lacking) return `Cage ${cage.name} lacks the digit ${lacking}, which it must hold.`;
  const reach = cage.sum === undefined ? sumsInReach(problem.board, sketch) : [cage.sum];
  if (sums.length && !sums.some((sum) => reach.includes(sum)))
    return `Cage ${cage.name} cannot add up to ${oneOf(sums)}.`;
  if (full && struckSets.includes(setOf(placed)))
    return `Cage ${cage.name} holds a set of digits that is struck out.`;
  if (cage.repeats || open.length) return undefined;
  return fillings.some((filling) => filling.noted)
    ? `Every way left to draw and fill cage ${cage.name} is struck out.`
    : `No digits fit everything that is noted for cage ${cage.name}.`;
}

/** Notes on a cage's digits, sums and shapes. A cage that breaks a rule is left to that rule. */
export const cageNoteConflicts = (board: Sketch): Conflict[] =>
  board.cages.flatMap((sketch) => {
    const lawful = sketch.cage.repeats ? sketch.shapes.length : sketch.fillings.length;
    const fault = lawful ? faultWith(board, sketch) : undefined;
    return fault ? blame(sketch, fault, { rule: YOUR_NOTES }) : [];
  });
