import { colOf, rowOf, type Cell } from '../../grid/board';
import type { Digit } from '../../grid/digits';
import { range } from '../../util/lists';
import type { Puzzle } from '../../puzzle/puzzle';
import { pack } from '../links/compression';
import { metadataCages } from '../sheet/fields';
import { coloursOf, type SheetCage } from '../sheet/sheet';
import { sheetOf } from '../sheet/write';

const FIELDS = ['title', 'author', 'rules', 'solution'];

function logicOf({ style, text }: SheetCage): object {
  if (style === 'outline' || style === 'mark') return coloursOf(style);
  return { unique: style === 'killer', ...(text && { sum: Number(text) }) };
}

/** Plain JSON, since the shorthand mangles some titles. */
export function writeSudokuPad(puzzle: Puzzle, solution?: Digit[]): string {
  const sheet = sheetOf(puzzle, solution);
  const points = (cells: Cell[]) => cells.map((cell) => [rowOf(sheet, cell) - 1, colOf(sheet, cell) - 1]);
  const gridCell = (cell: Cell) => (sheet.givens[cell] ? { value: sheet.givens[cell] } : {});
  const data = {
    cellSize: 50,
    metadata: Object.fromEntries(FIELDS.map((key) => [key, sheet.metadata.get(key)])),
    cells: range(sheet.rows).map((row) => range(sheet.cols).map((col) => gridCell(row * sheet.cols + col))),
    regions: sheet.regions.map(points),
    cages: [
      ...sheet.cages.map((cage) => ({
        cells: points(cage.cells),
        ...(cage.text && { value: cage.text }),
        ...logicOf(cage),
      })),
      ...metadataCages(sheet.metadata, FIELDS),
    ],
  };
  return `https://sudokupad.app/scl${pack(JSON.stringify(data))}`;
}
