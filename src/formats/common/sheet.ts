// Setters make room for outside clues by drawing the puzzle on a larger sheet of cells.
import { cellAt, cellsOf, colOf, rowOf, type Cell, type Size } from '../../grid/board';
import { middleOf, type Glyph } from '../../grid/glyph';
import { range } from '../../util/lists';
import { INK } from './ink';
import { checkBoardSize, MAX_SIDE } from './limits';
import type { Origin } from './parts';

/** The part of a sheet that is the puzzle. */
export interface Frame extends Size, Origin {
  sheet: Size;
}

const LARGEST_SHEET = 25;
const SMALLEST_PUZZLE = 4;

export function checkSheetSize({ rows, cols }: Size): void {
  if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > LARGEST_SHEET) checkBoardSize(rows, cols);
}

/** The puzzle's number for a cell of the sheet, if it is inside. */
export const inFrame = (frame: Frame, cell: Cell): Cell | undefined =>
  cellAt(frame, rowOf(frame.sheet, cell) - frame.top, colOf(frame.sheet, cell) - frame.left);

export const insideOf = <T>(frame: Frame, entries: readonly T[]): T[] =>
  entries.filter((_, cell) => inFrame(frame, cell) !== undefined);

export const regionsInside = (frame: Frame, regions: Cell[][]): Cell[][] =>
  regions
    .map((region) => region.map((cell) => inFrame(frame, cell)))
    .filter((region): region is Cell[] => !region.includes(undefined));

/** The largest square that regions of its own side cover. */
function boxedSquare(sheet: Size, regions: Cell[][]): Frame | undefined {
  const sides = range(MAX_SIDE + 1)
    .slice(SMALLEST_PUZZLE)
    .reverse();
  for (const side of sides) {
    const boxes = regions.filter((region) => region.length === side).slice(0, LARGEST_SHEET);
    if (boxes.length < side) continue;
    for (const top of range(sheet.rows - side + 1))
      for (const left of range(sheet.cols - side + 1)) {
        const frame = { sheet, top, left, rows: side, cols: side };
        if (new Set(regionsInside(frame, boxes).flat()).size === side * side) return frame;
      }
  }
  return undefined;
}

function boundsOf(sheet: Size, cells: Cell[]): Frame | undefined {
  if (!cells.length) return undefined;
  const [rows, cols] = [rowOf, colOf].map((lineOf) => cells.map((cell) => lineOf(sheet, cell)));
  const [top, left] = [Math.min(...rows) - 1, Math.min(...cols) - 1];
  return { sheet, top, left, rows: Math.max(...rows) - top, cols: Math.max(...cols) - left };
}

/**
 * Finds the puzzle by its regions, or else by the cells that `answered` lists. A margin that the player must fill is
 * kept where the whole sheet fits.
 */
export function frameOf(sheet: Size, regions: Cell[][], answered: Cell[]): Frame {
  const whole = { sheet, top: 0, left: 0, rows: sheet.rows, cols: sheet.cols };
  const boxed = boxedSquare(sheet, regions);
  const fits = Math.max(sheet.rows, sheet.cols) <= MAX_SIDE;
  if (fits) return boxed && answered.every((cell) => inFrame(boxed, cell) !== undefined) ? boxed : whole;
  // Several grids that overlap are one puzzle, of which a part would be no use.
  const alone = boxed && regions.filter((region) => region.length === boxed.rows).length < boxed.rows * 1.5;
  const frame = (alone ? boxed : boundsOf(sheet, answered)) ?? whole;
  if (Math.max(frame.rows, frame.cols) > MAX_SIDE) checkBoardSize(sheet.rows, sheet.cols);
  return frame;
}

export const answeredCells = (sheet: Size, answer: readonly number[], givens: readonly unknown[]): Cell[] =>
  answer.length === givens.length ? cellsOf(sheet).filter((cell) => answer[cell] && !givens[cell]) : [];

export const unfilledMargin = (frame: Frame, answered: Cell[]): string[] =>
  answered.some((cell) => inFrame(frame, cell) === undefined) ? ['cells to fill outside the grid'] : [];

/** What is given in the margin is a clue to read, not a digit of the grid. */
export const marginTexts = (frame: Frame, givens: readonly string[]): Glyph[] =>
  givens.flatMap((text, cell): Glyph[] => {
    if (!text || inFrame(frame, cell) !== undefined) return [];
    const { x, y } = middleOf(frame.sheet, cell);
    return [
      { type: 'text', at: { x: x - frame.left, y: y - frame.top }, text, size: 0.6, colour: INK, over: true },
    ];
  });
