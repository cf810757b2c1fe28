import type { Cell } from '../../grid/board';
import { kindOf } from '../../kinds/registry';
import { cluesOf } from '../../puzzle/clues';
import { picturesApart } from '../../puzzle/pictures-apart';
import type { Puzzle } from '../../puzzle/puzzle';
import { range } from '../../util/lists';
import { pack } from '../common/compression';
import { triggerEffects } from '../common/fog';
import { inPlainParts, partOf, placesOf } from '../common/parts';
import { regionBorders } from '../drawn-grid/draw';
import { coloursOf, type DrawnCage, type DrawnGrid } from '../drawn-grid/drawn-grid';
import { metadataCages } from '../drawn-grid/fields';
import { sealedData } from '../drawn-grid/write';
import { findSudokuPad } from './read';

const FIELDS = ['title', 'author', 'rules', 'solution'];

function logicOf({ style, text }: DrawnCage): object {
  if (style === 'outline' || style === 'mark') return coloursOf(style);
  return { unique: style === 'killer', ...(text && { sum: Number(text) }) };
}

/** SudokuPad has next to no rules of its own, so each is drawn. */
function drawingsOf(puzzle: Puzzle) {
  const lists: Record<'underlays' | 'lines' | 'arrows' | 'overlays' | 'cages', object[]> = {
    underlays: [],
    lines: [],
    arrows: [],
    overlays: [],
    cages: [],
  };
  const glyphs = [
    ...regionBorders(puzzle.board),
    ...picturesApart(puzzle).flat(),
    ...(puzzle.drawings ?? []),
  ];
  for (const glyph of glyphs.flatMap((each) => inPlainParts(puzzle.board, each))) {
    if (glyph.type === 'cage') {
      const { cells, label, colour, labelColour = colour } = glyph;
      lists.cages.push({
        cells: placesOf(puzzle.board, cells),
        value: label,
        outlineC: colour,
        fontC: labelColour,
      });
    } else if (glyph.type === 'line' || glyph.type === 'path')
      lists['head' in glyph ? 'arrows' : 'lines'].push(partOf(glyph));
    // Underlays lie beneath every line, where a circle at a line's end would be crossed by it.
    else
      lists[glyph.over || (glyph.type === 'shape' && glyph.outline) ? 'overlays' : 'underlays'].push(
        partOf(glyph),
      );
  }
  return lists;
}

function dataOf(puzzle: Puzzle, grid: DrawnGrid): object {
  const { fog } = puzzle;
  const points = (cells: Cell[]) => placesOf(grid, cells);
  const gridCell = (cell: Cell) => (grid.givens[cell] ? { value: grid.givens[cell] } : {});
  const { cages, ...lists } = drawingsOf(puzzle);
  const flags = cluesOf(puzzle).flatMap((clue) => kindOf(clue).sudokuPad ?? []);
  return {
    cellSize: 50,
    metadata: {
      ...Object.fromEntries(FIELDS.map((key) => [key, grid.metadata.get(key)])),
      ...Object.fromEntries(flags.map((flag) => [flag, true])),
    },
    cells: range(grid.rows).map((row) => range(grid.cols).map((col) => gridCell(row * grid.cols + col))),
    regions: grid.regions.map(points),
    ...Object.fromEntries(Object.entries(lists).filter(([, parts]) => parts.length)),
    ...(fog && { foglight: points(fog.lit), triggereffect: triggerEffects(grid, fog) }),
    cages: [
      ...grid.cages.map((cage) => ({
        cells: points(cage.cells),
        ...(cage.text && { value: cage.text }),
        ...logicOf(cage),
      })),
      ...cages,
      ...metadataCages(grid.metadata, FIELDS),
    ],
  };
}

/** Plain JSON, since the shorthand mangles some titles. */
export const writeSudokuPad = (puzzle: Puzzle): string =>
  `https://sudokupad.app/scl${pack(JSON.stringify(sealedData(puzzle, dataOf, findSudokuPad)))}`;
