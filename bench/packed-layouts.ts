import { cellCount, cellsOf, sudokuBoard, type Cell } from '../src/grid/board';
import type { Digit } from '../src/grid/digits';
import { shapesOf } from '../src/grid/shapes';
import type { Puzzle } from '../src/puzzle/puzzle';
import { fillGrid } from '../src/testing/planting';
import { total, unique } from '../src/util/lists';
import { seededRandom, type Random } from '../src/util/random';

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

function anyGrid(random: Random): Digit[] {
  for (;;) {
    const grid = cellsOf(board).fill(0);
    if (fillGrid({ random, board, grid })) return grid;
  }
}

/** Goes through the cells in reading order, and starts a cage at each or leaves it out. It may get stuck. */
function tryPacking(random: Random, grid: Digit[], count: number, size: number): Cell[][] | undefined {
  const shapes: Cell[][] = [];
  let spare = cellCount(board) - count * size;
  for (const clue of cellsOf(board)) {
    const free = shapes.flat();
    if (free.includes(clue)) continue;
    const wanted = count - shapes.length;
    const room = shapesOf(board, { clue, known: [], size, free }).filter(
      (shape) => unique(shape.map((cell) => grid[cell])).length === size,
    );
    if (room.length && random.below(spare + 2 * wanted) >= spare) shapes.push(random.pick(room));
    else if (--spare < 0) return undefined;
  }
  return shapes;
}

/** Cage Shapes that nearly fill the board, with up to ten givens. It has a solution, and mostly many. */
export function packedLayout(seed: number): Puzzle {
  const random = seededRandom(seed);
  const [count, size] = PACKINGS[seed % PACKINGS.length];
  const grid = anyGrid(random);
  let shapes;
  while (!shapes) shapes = tryPacking(random, grid, count, size);
  const given = random.shuffled(cellsOf(board)).slice(0, random.below(11));
  const cages = shapes.map((shape) => ({
    clue: shape[0],
    known: [shape[0]],
    sum: total(shape.map((cell) => grid[cell])),
  }));
  return {
    title: `${count} cages of ${size}, ${given.length} givens`,
    setter: '',
    prose: '',
    source: '',
    board,
    givens: grid.map((digit, cell) => (given.includes(cell) ? digit : 0)),
    rules: [{ kind: 'shapes', size, free: [], cages }],
  };
}
