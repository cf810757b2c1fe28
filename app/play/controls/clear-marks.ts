import { cellsOf, type Cell } from '../../../src/grid/board';
import { bit } from '../../../src/grid/digits';
import { compile } from '../../../src/problem/compile';
import { readNotes } from '../../../src/puzzle/notes';
import { afterMoves, type Move } from '../../../src/puzzle/position';
import { sightWithCages } from '../../../src/puzzle/sight';
import type { PuzzleInPlay } from '../../input/entry';
import { useSettings } from '../../settings/settings';

/** Cells that must differ, by no clue that fog may hide or that the setter's words or answer contradict. */
function groupsOf({ puzzle, position }: PuzzleInPlay): readonly (readonly Cell[])[] {
  const problem = compile(puzzle, position.digits);
  const cages = readNotes(problem, position.facts).cages.filter(
    ({ cage, inside }) => inside.length <= cage.size,
  );
  return sightWithCages(problem, cages).groups.map(({ cells }) => cells);
}

/** If the player has asked for it, the move goes on to clear the marks that its digits rule out. */
export function withMarksCleared(inPlay: PuzzleInPlay, move: Move): Move {
  const placed = move.flatMap((change) =>
    'layer' in change && change.layer === 'digits' && change.value ? change.cell : [],
  );
  if (!placed.length || !useSettings.getState().clearMarks) return move;
  const { digits, corner, centre } = afterMoves(inPlay.position, [move]);
  const groups = groupsOf(inPlay);
  const ruledOut = digits.map(() => 0);
  for (const cell of placed) {
    const peers = groups
      .filter((cells) => cells.includes(cell))
      .flat()
      .filter((peer) => peer !== cell);
    // A digit that repeats another is probably a slip, and must not wipe the marks around it.
    if (peers.some((peer) => digits[peer] === digits[cell])) continue;
    for (const peer of peers) ruledOut[peer] |= bit(digits[cell]);
  }
  const cleared = cellsOf(inPlay.puzzle.board)
    .filter((cell) => !digits[cell])
    .flatMap((cell): Move => {
      const [corners, centres] = [corner[cell] & ~ruledOut[cell], centre[cell] & ~ruledOut[cell]];
      return [
        ...(corners === corner[cell] ? [] : [{ layer: 'corner' as const, cell, value: corners }]),
        // No centre marks would mean "anything", so the last stays, to show as a conflict.
        ...(centres === centre[cell] || !centres ? [] : [{ layer: 'centre' as const, cell, value: centres }]),
      ];
    });
  return [...move, ...cleared];
}
