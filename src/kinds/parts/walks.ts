// Ways through cells. A figure that branches is kept as one line, which goes back over itself to reach each branch.
import { cellsOf, neighboursOf, type Board, type Cell } from '../../grid/board';
import { adjacentPairs, unique } from '../../util/lists';
import type { Random } from '../../util/random';
import { isClosed } from './forms';

/** Takes every step that can be reached from `start` out of `steps`. */
function walkFrom(start: Cell, steps: Map<Cell, Set<Cell>>): Cell[] {
  const [walk, way] = [[start], [start]];
  let needed = 1;
  while (way.length) {
    const here = way[way.length - 1];
    const next = steps.get(here)?.values().next().value;
    if (next === undefined) {
      way.pop();
      walk.push(...way.slice(-1));
    } else {
      steps.get(here)?.delete(next);
      steps.get(next)?.delete(here);
      way.push(next);
      needed = walk.push(next);
    }
  }
  return walk.slice(0, needed);
}

/** A line for each figure that the strokes make, where those that share a cell are one figure. */
export function walksOver(strokes: readonly (readonly Cell[])[]): Cell[][] {
  const steps = new Map<Cell, Set<Cell>>();
  const add = (from: Cell, to: Cell) => steps.set(from, (steps.get(from) ?? new Set<Cell>()).add(to));
  for (const [a, b] of strokes.flatMap(adjacentPairs).filter(([a, b]) => a !== b)) {
    add(a, b);
    add(b, a);
  }
  // From an end, a figure that does not branch needs no step twice.
  const ends = [...steps].flatMap(([cell, { size }]) => (size % 2 ? cell : []));
  return [...ends, ...steps.keys()].map((start) => walkFrom(start, steps)).filter(({ length }) => length > 1);
}

/** Whether a line comes to a cell twice, other than to close. */
export const goesBack = (cells: readonly Cell[]): boolean =>
  unique(cells).length < cells.length - Number(isClosed(cells));

/** A line with no diagonal step that never runs beside itself, so that it is easy to follow. */
export function plainLine(board: Board, length: number, random: Random): Cell[] | undefined {
  const cells = [random.pick(cellsOf(board))];
  const isClear = (cell: Cell) =>
    !cells.includes(cell) && neighboursOf(board, cell).filter((near) => cells.includes(near)).length === 1;
  while (cells.length < length) {
    const onward = neighboursOf(board, cells[cells.length - 1]).filter(isClear);
    if (!onward.length) return undefined;
    cells.push(random.pick(onward));
  }
  return cells;
}

export const twoNeighbours = (board: Board, _: number, random: Random) => plainLine(board, 2, random);
