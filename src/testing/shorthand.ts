import { cellNamed, cellsOf, sudokuBoard, type Cell } from '../grid/board';
import type { Fact } from '../puzzle/facts';
import { afterMoves, startPosition, type Move, type Position } from '../puzzle/position';
import type { LoopLabel, PigeonRule, Puzzle, Rule } from '../puzzle/puzzle';

// Short ways to write a 9×9 puzzle and a position by hand.

const BOARD = sudokuBoard();

export function at(name: string): Cell {
  const cell = cellNamed(BOARD, name);
  if (cell === undefined) throw new Error(`There is no cell ${name}.`);
  return cell;
}

/** From "r1c1 r1c2". */
export const cells = (names: string): Cell[] => names.split(' ').map(at);

export const puzzleOf = (...rules: Rule[]): Puzzle => ({
  title: '',
  setter: '',
  prose: '',
  source: '',
  board: BOARD,
  givens: cellsOf(BOARD).map(() => 0),
  rules,
});

/** Each cage as its known cells; the labels go on the first few. */
export const pigeons = (cages: string[], labels: (LoopLabel | undefined)[] = []): PigeonRule => ({
  kind: 'pigeon',
  cages: cages
    .map(cells)
    .map((known, i) => ({ clue: known[0], known, ...(labels[i] && { label: labels[i] }) })),
  free: [],
});

/** From "r1c1=5 r1c2=3". */
export const enter = (digits: string): Move =>
  digits
    .split(' ')
    .filter(Boolean)
    .map((entry) => ({ layer: 'digits', cell: at(entry.slice(0, -2)), value: Number(entry.at(-1)) }));

export const note = (...facts: Fact[]): Move => facts.map((fact) => ({ note: fact }));

export const after = (puzzle: Puzzle, ...moves: Move[]): Position => afterMoves(startPosition(puzzle), moves);
