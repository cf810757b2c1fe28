import { isHole, type Cell } from '../grid/board';
import { setOf, type DigitSet } from '../grid/digits';
import type { Move, Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import { conflicts } from '../checking/conflicts/conflicts';
import { readNotes } from '../puzzle/notes';
import { seenDigits, sightWithCages } from '../puzzle/sight';

/** Takes out of each empty cell's marks the digits that it sees, and those struck out of it. */
function narrowMarks(problem: Problem, position: Position, cells: Cell[], unmarked: DigitSet): Move {
  // A digit that breaks a rule is probably a slip, and must not wipe the marks around it.
  const found = conflicts(problem, position);
  const doubtful = new Set(found.flatMap((conflict) => conflict.cells));
  const trusted = position.digits.map((digit, cell) => (doubtful.has(cell) ? problem.givens[cell] : digit));
  const notes = readNotes(problem, position.facts);
  const faulty = found.flatMap((conflict) => conflict.cages);
  const sight = sightWithCages(
    problem,
    notes.cages.filter(({ cage }) => !faulty.includes(cage.id)),
  );
  return cells.flatMap((cell) => {
    const before = position.centre[cell];
    const value = (before || unmarked) & ~seenDigits(sight, trusted, cell) & ~notes.struckDigits[cell];
    // No marks would mean "anything", so the last ones stay, to show as a conflict.
    return position.digits[cell] || isHole(problem.board, cell) || !value || value === before
      ? []
      : { layer: 'centre' as const, cell, value };
  });
}

/** Marks every digit that an empty cell can still take. What the player has struck from a cell stays struck. */
export const fillMarks = (problem: Problem, position: Position, cells: Cell[]): Move =>
  narrowMarks(problem, position, cells, setOf(problem.board.digits));

/** Removes the centre marks that a placed digit rules out, and adds none. */
export const tidyMarks = (problem: Problem, position: Position, cells: Cell[]): Move =>
  narrowMarks(problem, position, cells, 0);
