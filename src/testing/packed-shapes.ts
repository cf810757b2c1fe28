import { cellCount, cellsOf, type Board, type Cell } from '../grid/board';
import type { Digit } from '../grid/digits';
import { shapesOf } from '../grid/shapes';
import type { ShapesRule } from '../puzzle/puzzle';
import { total, unique } from '../util/lists';
import type { Random } from '../util/random';
import { fillGrid, type Bed } from './planting';

function anyGrid(random: Random, board: Board): Digit[] {
  for (;;) {
    const grid = cellsOf(board).fill(0);
    if (fillGrid({ random, board, grid })) return grid;
  }
}

/** Goes through the cells in reading order, and starts a cage at each or leaves it out. It may get stuck. */
function tryPacking({ random, board, grid }: Bed, count: number, size: number): Cell[][] | undefined {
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

/** A full grid, and hidden cages on it that may fill nearly all the board. */
export function packedShapes(
  random: Random,
  board: Board,
  count: number,
  size: number,
): { grid: Digit[]; rule: ShapesRule } {
  const grid = anyGrid(random, board);
  let shapes;
  while (!shapes) shapes = tryPacking({ random, board, grid }, count, size);
  const cages = shapes.map((shape) => ({
    clue: shape[0],
    known: [shape[0]],
    sum: total(shape.map((cell) => grid[cell])),
  }));
  return { grid, rule: { kind: 'shapes', size, free: [], cages } };
}
