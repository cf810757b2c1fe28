import type { Cell } from '../grid/board';
import { setOf, type DigitSet } from '../grid/digits';
import type { Move, Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import { conflicts } from '../checking/conflicts/conflicts';
import { unseenDigits } from '../checking/conflicts/unseen';
import { outlinesOf } from '../checking/conflicts/outlines';

/** Takes out of each empty cell's marks the digits that it sees in its houses and cages. */
function narrowMarks(puzzle: Puzzle, position: Position, cells: Cell[], unmarked: DigitSet): Move {
  // A digit that breaks a rule is probably a slip, and must not wipe the marks around it.
  const doubtful = new Set(conflicts(puzzle, position).flatMap((conflict) => conflict.cells));
  const trusted = position.digits.map((digit, cell) => (doubtful.has(cell) ? puzzle.givens[cell] : digit));
  const cages = outlinesOf(puzzle, position).filter(({ cage, shapes }) => !cage.repeats && shapes.length);
  const board = { ...puzzle.board, houses: [...puzzle.board.houses, ...cages.map(({ inside }) => inside)] };
  return cells.flatMap((cell) => {
    const before = position.centre[cell];
    const value = (before || unmarked) & unseenDigits(board, trusted, cell);
    // No marks would mean "anything", so the last ones stay, to show as a conflict.
    return position.digits[cell] || !value || value === before
      ? []
      : { layer: 'centre' as const, cell, value };
  });
}

/** Marks every digit that an empty cell can still take. What the player has struck from a cell stays struck. */
export const fillMarks = (puzzle: Puzzle, position: Position, cells: Cell[]): Move =>
  narrowMarks(puzzle, position, cells, setOf(puzzle.board.digits));

/** Removes the centre marks that a placed digit rules out, and adds none. */
export const tidyMarks = (puzzle: Puzzle, position: Position, cells: Cell[]): Move =>
  narrowMarks(puzzle, position, cells, 0);
