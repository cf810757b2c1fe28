// The colours that notes on alike cells add up to.
import type { Cell } from '../grid/board';
import type { Sorting } from '../grid/classes';
import { ascending } from '../util/lists';
import type { FactOf } from './facts';

export type Alike = FactOf<'alike'>;

export const alike = (a: Cell, b: Cell, by: Sorting, same: boolean): Alike => ({
  type: 'alike',
  cells: a < b ? [a, b] : [b, a],
  by,
  same,
});

/** Cells whose classes go together. Those of one side are alike, and the two sides are opposite. */
export interface Colouring {
  by: Sorting;
  /** The first has the lowest cell, and the second may be empty. Notes that contradict each other put a cell in both. */
  sides: [Cell[], Cell[]];
}

/** In the order of their lowest cells. */
export function colouringsOf(notes: readonly Alike[]): Colouring[] {
  const colourings: Colouring[] = [];
  for (const {
    by,
    cells: [first],
  } of notes.toSorted((a, b) => a.cells[0] - b.cells[0])) {
    if (colouringWith(colourings, by, first)) continue;
    const sides = [new Set([first]), new Set<Cell>()];
    const reached = [{ cell: first, side: 0 }];
    for (const { cell, side } of reached)
      for (const note of notes) {
        if (note.by !== by || !note.cells.includes(cell)) continue;
        const next = { cell: note.cells[0] + note.cells[1] - cell, side: note.same ? side : 1 - side };
        if (!sides[next.side].has(next.cell)) reached.push(next);
        sides[next.side].add(next.cell);
      }
    colourings.push({ by, sides: [ascending(sides[0]), ascending(sides[1])] });
  }
  return colourings;
}

export const colouringWith = (
  colourings: readonly Colouring[],
  by: Sorting,
  cell: Cell,
): Colouring | undefined =>
  colourings.find((own) => own.by === by && own.sides.some((side) => side.includes(cell)));

/** Whether the colours say so, if only by way of other cells. */
export function isColoured(colourings: readonly Colouring[], { cells: [a, b], by, same }: Alike): boolean {
  const sides = colouringWith(colourings, by, a)?.sides ?? [];
  return sides.some((side, i) => side.includes(a) && sides[same ? i : 1 - i].includes(b));
}

/** From the end of the alphabet, since cages take their names from its start. */
const LETTERS = 'XYZWVUTSRQPN';

/** What the board writes on a side of the colouring at this place in the list: "X", and "X′" for its opposite. */
export const colouringLetter = (index: number, side: number): string =>
  LETTERS[index % LETTERS.length] + (side ? '′' : '');
