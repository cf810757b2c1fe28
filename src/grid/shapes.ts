import { range } from '../util/lists';
import { cellAt, colOf, rowOf, type Cell, type Size } from './board';

/** Wide enough that a shape of nine cells never wraps round from one row to the next. */
const SPAN = 19;
const CENTRE = 9;

const polyominoes = new Map<number, number[][]>();

/** Every shape of `size` cells, each once, as ascending places in a wide grid where it starts at `CENTRE`. */
function polyominoesOf(size: number): number[][] {
  const known = polyominoes.get(size);
  if (known) return known;
  const found: number[][] = [];
  // Redelmeier's method: a cell that was offered to a shape is never offered to its extensions again.
  const grow = (shape: number[], offered: number[], from: number) => {
    for (let i = from; i < offered.length; i++) {
      const place = offered[i];
      const grown = [...shape, place];
      if (grown.length === size) {
        found.push(grown.sort((a, b) => a - b));
        continue;
      }
      const fresh = [place - SPAN, place - 1, place + 1, place + SPAN].filter(
        (near) => near > CENTRE && !offered.includes(near),
      );
      grow(grown, [...offered, ...fresh], i + 1);
    }
  };
  grow([], [CENTRE], 0);
  polyominoes.set(size, found);
  return found;
}

const placed = new Map<string, Cell[][]>();
/** Bounds the cache to some 40 MB. A 9×9 board has fewer shapes of nine cells, so one puzzle's always fit. */
const MOST_CACHED_SHAPES = 310_000;
let cachedShapes = 0;

function shapesFrom(board: Size, clue: Cell, size: number): Cell[][] {
  const key = `${board.rows} ${board.cols} ${clue} ${size}`;
  const known = placed.get(key);
  if (known) return known;
  // The cell at each place of the wide grid, or -1 off the board.
  const cellOf = range(size * SPAN).map(
    (place) =>
      cellAt(
        board,
        rowOf(board, clue) + Math.floor(place / SPAN),
        colOf(board, clue) + (place % SPAN) - CENTRE,
      ) ?? -1,
  );
  const shapes = polyominoesOf(size)
    .filter((places) => places.every((place) => cellOf[place] >= 0))
    .map((places) => places.map((place) => cellOf[place]));
  if ((cachedShapes += shapes.length) > MOST_CACHED_SHAPES) {
    placed.clear();
    cachedShapes = shapes.length;
  }
  placed.set(key, shapes);
  return shapes;
}

/**
 * Every connected shape that starts at the clue, holds the known cells and avoids the free ones.
 * Each is ascending. They and their list are shared between callers: do not change one.
 */
export function shapesOf(
  board: Size,
  { clue, known, size, free }: { clue: Cell; known: readonly Cell[]; size: number; free: readonly Cell[] },
): readonly Cell[][] {
  const all = shapesFrom(board, clue, size);
  if (free.length === 0 && known.every((cell) => cell === clue)) return all;
  return all.filter(
    (shape) => known.every((cell) => shape.includes(cell)) && !free.some((cell) => shape.includes(cell)),
  );
}
