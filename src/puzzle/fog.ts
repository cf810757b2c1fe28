import { activeCells, cellsOf, stepFrom, type Cell, type Size } from '../grid/board';
import type { Digit } from '../grid/digits';
import { afterMoves, type Move, type Position } from './position';
import type { Fog, Puzzle } from './puzzle';

type Foggy = Pick<Puzzle, 'board' | 'givens' | 'answer' | 'fog'>;

const STEPS = [-1, 0, 1];

/** The 3×3 square that a lamp, or a right digit, clears. */
export const squareRound = (size: Size, cell: Cell): Cell[] =>
  STEPS.flatMap((down) => STEPS.flatMap((right) => stepFrom(size, cell, down, right) ?? []));

const litByTriggers = ({ lit, triggers = [] }: Fog, typed: Cell[]): Cell[] => [
  ...lit,
  ...triggers
    .filter(({ cells }) => cells.every((cell) => typed.includes(cell)))
    .flatMap(({ clears }) => clears),
];

/** A given fires a trigger only if it was typed in. That is so where nothing else would have brought it out. */
function typedIn(fog: Fog, right: Cell[], givens: Digit[]): Cell[] {
  const unlitBy = (typed: Cell[], cells: Cell[]) => {
    const lit = litByTriggers(fog, typed);
    return cells.filter((cell) => !lit.includes(cell));
  };
  const entered = right.filter((cell) => !givens[cell]);
  const hidden = unlitBy(
    entered,
    right.filter((cell) => givens[cell]),
  );
  const first = hidden.flatMap((given) =>
    unlitBy([...entered, ...hidden.filter((cell) => cell !== given)], [given]),
  );
  return [...entered, ...first, ...unlitBy([...entered, ...first], hidden)];
}

/**
 * The cells still in fog, ascending. A given that is typed in clears only its own cell. Where neither the file nor the rules tell
 * what is right, any digit is taken to be, or the fog could never lift.
 */
export function foggedCells({ board, givens, answer, fog }: Foggy, digits: readonly Digit[]): Cell[] {
  if (!fog) return [];
  const truth = (cell: Cell) => givens[cell] || (fog.solution ?? answer)?.[cell] || digits[cell];
  const right = cellsOf(board).filter((cell) => digits[cell] && digits[cell] === truth(cell));
  if (right.length === activeCells(board).length) return [];
  const cleared = fog.triggers
    ? litByTriggers(fog, typedIn(fog, right, givens))
    : right.flatMap((cell) => (givens[cell] ? cell : squareRound(board, cell)));
  const lit = new Set([...fog.lit, ...cleared]);
  return activeCells(board).filter((cell) => !lit.has(cell));
}

/** The puzzle with every cell in view. It is still a fog puzzle, so its cages keep their letters. */
export const withFogLifted = (puzzle: Puzzle): Puzzle =>
  puzzle.fog ? { ...puzzle, fog: { lit: cellsOf(puzzle.board) } } : puzzle;

/** A given in fog is not in the position, and the cell takes digits and marks like any other. */
export const isShownGiven = (
  { givens }: Pick<Puzzle, 'givens'>,
  digits: readonly Digit[],
  cell: Cell,
): boolean => givens[cell] > 0 && digits[cell] === givens[cell];

/** The move, and then the givens that it brings out of the fog. */
export function withUncoveredGivens(puzzle: Foggy, position: Position, move: Move): Move {
  if (!puzzle.fog) return move;
  const { digits } = afterMoves(position, [move]);
  const fogged = foggedCells(puzzle, digits);
  const uncovered = puzzle.givens.flatMap((value, cell) =>
    value && digits[cell] !== value && !fogged.includes(cell)
      ? { layer: 'digits' as const, cell, value }
      : [],
  );
  return uncovered.length ? withUncoveredGivens(puzzle, position, [...move, ...uncovered]) : move;
}
