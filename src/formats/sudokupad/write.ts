import { colOf, rowOf, type Cell } from '../../grid/board';
import { range } from '../../util/lists';
import type { Puzzle } from '../../puzzle/puzzle';
import { pack } from '../common/compression';
import { metadataCages } from '../drawn-grid/fields';
import { coloursOf, type DrawnCage } from '../drawn-grid/drawn-grid';
import { drawnGridOf } from '../drawn-grid/write';

const FIELDS = ['title', 'author', 'rules', 'solution'];

function logicOf({ style, text }: DrawnCage): object {
  if (style === 'outline' || style === 'mark') return coloursOf(style);
  return { unique: style === 'killer', ...(text && { sum: Number(text) }) };
}

/** Plain JSON, since the shorthand mangles some titles. */
export function writeSudokuPad(puzzle: Puzzle): string {
  const grid = drawnGridOf(puzzle);
  const points = (cells: Cell[]) => cells.map((cell) => [rowOf(grid, cell) - 1, colOf(grid, cell) - 1]);
  const gridCell = (cell: Cell) => (grid.givens[cell] ? { value: grid.givens[cell] } : {});
  const data = {
    cellSize: 50,
    metadata: Object.fromEntries(FIELDS.map((key) => [key, grid.metadata.get(key)])),
    cells: range(grid.rows).map((row) => range(grid.cols).map((col) => gridCell(row * grid.cols + col))),
    regions: grid.regions.map(points),
    cages: [
      ...grid.cages.map((cage) => ({
        cells: points(cage.cells),
        ...(cage.text && { value: cage.text }),
        ...logicOf(cage),
      })),
      ...metadataCages(grid.metadata, FIELDS),
    ],
  };
  return `https://sudokupad.app/scl${pack(JSON.stringify(data))}`;
}
