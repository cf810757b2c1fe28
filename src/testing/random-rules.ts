import { cellsOf, type Cell } from '../grid/board';
import { range, total, unique } from '../util/lists';
import type { CageClue, KillerRule, PigeonRule, Rule, ShapesRule } from '../puzzle/puzzle';
import { growShape, loopTotal, plantLoop, type Bed, type Planted } from './planting';

/** A declaration, with the drawing that it was made from. */
export interface Declared<R extends Rule = Rule> {
  rule: R;
  /** In the order declared. */
  shapes: Cell[][];
  loops: Planted[][];
}

const sumOf = ({ grid }: Bed, shape: Cell[]) => total(shape.map((cell) => grid[cell]));

const clueFor = ({ random }: Bed, shape: Cell[], hidden: boolean): CageClue => ({
  clue: shape[0],
  known: shape.filter((_, i) => !hidden || i === 0 || random.below(3) === 0),
});

const freeCells = ({ random, board }: Bed, shapes: Cell[][]): Cell[] =>
  cellsOf(board).filter((cell) => !shapes.flat().includes(cell) && random.below(10) === 0);

/** Loops of these lengths, planted before the grid is filled. A single loop may go without labels. */
export function pigeonRule(bed: Bed, lengths: number[], hidden: boolean): Declared<PigeonRule> | undefined {
  const { random } = bed;
  const loops: Planted[][] = [];
  for (const length of lengths) {
    const loop = plantLoop(
      bed,
      length,
      loops.flat().flatMap((cage) => cage.shape),
    );
    if (!loop) return undefined;
    loops.push(loop);
  }
  const labelled = loops.length > 1 || random.below(3) > 0;
  const cages = random.shuffled(
    loops.flatMap((loop) =>
      loop.map(({ shape }, i) => ({
        shape,
        label: labelled && i < 2 ? { label: { cages: loop.length, total: loopTotal(loop) } } : {},
      })),
    ),
  );
  const shapes = cages.map((cage) => cage.shape);
  const clues = cages.map(({ shape, label }) => ({ ...clueFor(bed, shape, hidden), ...label }));
  return {
    rule: { kind: 'pigeon', cages: clues, free: hidden ? freeCells(bed, shapes) : [] },
    shapes,
    loops,
  };
}

/** Up to `most` hidden cages on a filled grid. */
export function shapesRule(bed: Bed, size: number, most: number): Declared<ShapesRule> {
  const { random, board, grid } = bed;
  const shapes: Cell[][] = [];
  const admits = (cell: Cell, shape: Cell[]) =>
    !shapes.flat().includes(cell) && shape.every((other) => grid[other] !== grid[cell]);
  for (const start of random.shuffled(cellsOf(board))) {
    const shape = shapes.length < most && growShape(bed, start, size, admits);
    if (shape) shapes.push(shape);
  }
  const cages = shapes.map((shape) => ({ ...clueFor(bed, shape, true), sum: sumOf(bed, shape) }));
  return { rule: { kind: 'shapes', size, cages, free: freeCells(bed, shapes) }, shapes, loops: [] };
}

/** A killer cage on a filled grid: perhaps scattered, without a sum, or with repeats. */
export function killerRule(bed: Bed): Declared<KillerRule> {
  const { random, board, grid } = bed;
  const size = 1 + random.below(5);
  const scattered = unique(range(size).map(() => random.pick(cellsOf(board))));
  const cells = (random.below(4) > 0 && growShape(bed, scattered[0], size, () => true)) || scattered;
  cells.sort((a, b) => a - b);
  const rule: KillerRule = { kind: 'killer', cells };
  if (unique(cells.map((cell) => grid[cell])).length < cells.length || random.below(6) === 0)
    rule.repeats = true;
  if (random.below(5) > 0) rule.sum = sumOf(bed, cells);
  return { rule, shapes: [cells], loops: [] };
}
