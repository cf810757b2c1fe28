import type { FileCage } from '../../drawings/cages';
import type { Cell } from '../../grid/board';
import { digitIn, symbolOf, type Digit } from '../../grid/digits';
import { kindOf } from '../../kinds/registry';
import { cluesOf } from '../../puzzle/clues';
import { picturesApart } from '../../puzzle/pictures-apart';
import type { Puzzle } from '../../puzzle/puzzle';
import { range } from '../../util/lists';
import { takesLetters } from '../common/answer';
import { pack } from '../common/compression';
import { triggerEffects } from '../common/fog';
import { inPlainParts, partOf, placesOf } from '../common/parts';
import { regionBorders, regionsWithoutRepeats } from '../drawn-grid/draw';
import { coloursOf } from '../drawn-grid/drawn-grid';
import { exportedData } from '../drawn-grid/write';
import { findSudokuPad } from './read';
import { shorthandText } from './shorthand';

function logicOf({ style, text }: FileCage): object {
  if (style === 'outline') return { outlineC: coloursOf(style).outlineC };
  if (style === 'mark') return coloursOf(style);
  return { unique: style === 'no-repeats', ...(text && { sum: Number(text) }) };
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

function dataOf(puzzle: Puzzle, drawn: FileCage[], metadata: Map<string, string>): object {
  const { board, givens, fog } = puzzle;
  const points = (cells: Cell[]) => placesOf(board, cells);
  // Its players type one character to a cell, and it takes the number 0 for no given.
  const written = (digit: Digit) => (!digit || (digit > 9 && takesLetters(board)) ? symbolOf(digit) : digit);
  const gridCell = (cell: Cell) => (givens[cell] ? { value: written(digitIn(givens[cell])) } : {});
  const { cages, ...lists } = drawingsOf(puzzle);
  const flags = cluesOf(puzzle).flatMap((clue) => kindOf(clue).sudokuPad ?? []);
  return {
    metadata: {
      ...Object.fromEntries(metadata),
      ...Object.fromEntries(flags.map((flag) => [flag, true])),
    },
    cells: range(board.rows).map((row) => range(board.cols).map((col) => gridCell(row * board.cols + col))),
    regions: regionsWithoutRepeats(board).map(points),
    ...Object.fromEntries(Object.entries(lists).filter(([, parts]) => parts.length)),
    ...(fog && { foglight: points(fog.lit), triggereffect: triggerEffects(board, fog) }),
    cages: [
      ...drawn.map((cage) => ({
        cells: points(cage.cells),
        ...(cage.text && { value: cage.text }),
        ...logicOf(cage),
      })),
      ...cages,
    ],
  };
}

export function writeSudokuPad(puzzle: Puzzle): string {
  const data = exportedData(puzzle, dataOf, findSudokuPad);
  const text = shorthandText(data) ?? JSON.stringify(data);
  // SudokuPad takes a payload that is twice as long as its text for one that was never packed. Spaces cost next to nothing.
  const payload = pack(text.padEnd(pack(text).length * 0.6));
  return `https://sudokupad.app/scl${payload.replaceAll('=', '')}`;
}
