import type { Cell } from '../../grid/board';
import { CELL_WORDS, wordsFor, type Bits } from '../../util/bits';
import { remembered } from '../../util/remember';

/** A list of shapes of one size in flat arrays. It is never changed. */
export interface ShapeTable {
  /** At `shape * size`: its cells. */
  shapeCells: Uint8Array;
  /** At `cell * width`, where the list takes `width` words: the shapes that hold the cell. */
  holding: Bits;
  /** The cells of any shape. */
  cells: Cell[];
}

export const shapeTable = remembered((shapes: readonly Cell[][]): ShapeTable => {
  const size = shapes[0]?.length ?? 0;
  const width = wordsFor(shapes.length);
  const table: ShapeTable = {
    shapeCells: new Uint8Array(shapes.length * size),
    holding: new Int32Array(32 * CELL_WORDS * width),
    cells: [],
  };
  const isMet: boolean[] = [];
  for (let shape = 0; shape < shapes.length; shape++)
    for (let i = 0; i < size; i++) {
      const cell = (table.shapeCells[shape * size + i] = shapes[shape][i]);
      table.holding[cell * width + (shape >> 5)] |= 1 << shape;
      if (!isMet[cell]) table.cells.push(cell);
      isMet[cell] = true;
    }
  return table;
});
