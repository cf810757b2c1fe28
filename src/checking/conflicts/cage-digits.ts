import type { Conflict } from './conflict';
import { total } from '../../util/lists';
import { allOf } from '../../util/words';
import { blame } from './blame';
import type { CageSketch, Sketch } from './sketch';
import { sumsInReach } from './sums';

function repeatsIn({ problem, position }: Sketch, sketch: CageSketch): Conflict[] {
  if (sketch.cage.repeats) return [];
  return problem.board.digits.flatMap((digit) => {
    const cells = sketch.inside.filter((cell) => position.digits[cell] === digit);
    return cells.length > 1
      ? blame(sketch, `The digit ${digit} repeats in cage ${sketch.cage.name}.`, { cells })
      : [];
  });
}

function sumFault({ problem }: Sketch, sketch: CageSketch): string | undefined {
  const { cage, placed } = sketch;
  if (cage.sum !== undefined && !sumsInReach(problem.board, sketch).includes(cage.sum)) {
    if (placed.length === cage.size) return `Cage ${cage.name} adds up to ${total(placed)}, not ${cage.sum}.`;
    const given = placed.length ? `with ${allOf(placed)} in it` : `in ${cage.size} cells`;
    return `Cage ${cage.name} cannot add up to ${cage.sum} ${given}.`;
  }
  if (cage.repeats || sketch.fillings.length) return undefined;
  const sum = cage.sum === undefined ? '' : ` that add up to ${cage.sum}`;
  return `${cage.hidden ? 'However it is drawn, cage' : 'Cage'} ${cage.name} cannot hold ${cage.size} different digits${sum}.`;
}

/** Every kind of cage is a killer cage as far as its digits go. */
export const cageDigitConflicts = (board: Sketch): Conflict[] =>
  board.cages.flatMap((sketch) => {
    const repeats = repeatsIn(board, sketch);
    if (repeats.length || !sketch.shapes.length) return repeats;
    const fault = sumFault(board, sketch);
    return fault ? blame(sketch, fault) : [];
  });
