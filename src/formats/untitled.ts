import { sudokuBoard } from '../grid/board';
import type { Puzzle } from '../puzzle/puzzle';

/** An empty 9×9 sudoku, for the formats that carry no more than its clues. */
export function untitled(): Puzzle {
  const givens = Array<number>(81).fill(0);
  return { title: '', setter: '', prose: '', source: '', board: sudokuBoard(), givens, rules: [] };
}
