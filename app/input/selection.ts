import { activeCells, colOf, isHole, rowOf, type Cell, type Size } from '../../src/grid/board';
import { sameList, unique } from '../../src/util/lists';
import type { Command } from './keys';
import type { Stroke } from './stroke';

/** In the order selected, so the last cell is the cursor. */
export type Selection = readonly Cell[];

/** Adds cells, leaving the cursor on the last of them. */
const adding = (selection: Selection, cells: readonly Cell[]): Selection =>
  unique([...selection, ...cells].reverse()).reverse();

export function selectionAfterStroke(
  before: Selection,
  { cells, extend, similar, phase }: Stroke,
  similarTo: (cell: Cell) => readonly Cell[],
): Selection {
  const [first] = cells;
  if (phase === 'cancelled') return before;
  if (similar) return adding(extend ? before : [], [...similarTo(first), first]);
  if (extend)
    return before.includes(first) ? before.filter((cell) => !cells.includes(cell)) : adding(before, cells);
  return phase === 'done' && cells.length === 1 && sameList(before, cells) ? [] : adding([], cells);
}

/** The selection after a command, if it is one about selecting. */
export function selectionAfterCommand(
  size: Size,
  selection: Selection,
  command: Command,
): Selection | undefined {
  switch (command.type) {
    case 'move': {
      const cursor = selection.at(-1);
      if (cursor === undefined) return activeCells(size).slice(0, 1);
      let cell = cursor;
      do {
        const row = (rowOf(size, cell) - 1 + command.down + size.rows) % size.rows;
        const col = (colOf(size, cell) - 1 + command.right + size.cols) % size.cols;
        cell = row * size.cols + col;
      } while (cell !== cursor && isHole(size, cell));
      return adding(command.extend ? selection : [], [cell]);
    }
    case 'select-all':
      return adding(activeCells(size), selection);
    case 'invert':
      return activeCells(size).filter((cell) => !selection.includes(cell));
    case 'deselect':
      return [];
    default:
      return undefined;
  }
}
