import { cellsOf, sudokuBoard } from '../src/grid/board';
import type { Puzzle } from '../src/puzzle/puzzle';
import { packedShapes } from '../src/testing/packed-shapes';
import { seededRandom } from '../src/util/random';

const board = sudokuBoard();

/** How many cages, and of what size. Fourteen of six cells do not fit. */
const PACKINGS = [
  [12, 5],
  [13, 5],
  [14, 5],
  [15, 5],
  [12, 6],
  [13, 6],
];

/** Cage Shapes that nearly fill the board, with up to ten givens. It has a solution, and mostly many. */
export function packedLayout(seed: number): Puzzle {
  const random = seededRandom(seed);
  const [count, size] = PACKINGS[seed % PACKINGS.length];
  const { grid, rule } = packedShapes(random, board, count, size);
  const given = random.shuffled(cellsOf(board)).slice(0, random.below(11));
  return {
    title: `${count} cages of ${size}, ${given.length} givens`,
    setter: '',
    prose: '',
    source: '',
    board,
    givens: grid.map((digit, cell) => (given.includes(cell) ? digit : 0)),
    rules: [rule],
  };
}
