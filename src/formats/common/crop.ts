// Setters make room for outside clues by drawing the puzzle on a larger canvas of cells.
import { cellAt, cellsOf, colOf, rowOf, type Cell, type Size } from '../../grid/board';
import { middleOf, type Glyph } from '../../grid/glyph';
import { range } from '../../util/lists';
import { INK } from './ink';
import { checkBoardSize, MAX_SIDE } from './limits';
import type { Origin } from './parts';

/** The part of a canvas that is the puzzle. */
export interface Crop extends Size, Origin {
  canvas: Size;
}

const LARGEST_CANVAS = 25;
const SMALLEST_PUZZLE = 4;

export function checkCanvasSize({ rows, cols }: Size): void {
  if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > LARGEST_CANVAS) checkBoardSize(rows, cols);
}

/** The puzzle's number for a cell of the canvas, if it is inside. */
export const inCrop = (crop: Crop, cell: Cell): Cell | undefined =>
  cellAt(crop, rowOf(crop.canvas, cell) - crop.top, colOf(crop.canvas, cell) - crop.left);

const regionsInside = (crop: Crop, regions: Cell[][]): Cell[][] =>
  regions
    .map((region) => region.map((cell) => inCrop(crop, cell)))
    .filter((region): region is Cell[] => !region.includes(undefined));

/** The largest square that regions of its own side cover. */
function boxedSquare(canvas: Size, regions: Cell[][]): Crop | undefined {
  const sides = range(MAX_SIDE + 1)
    .slice(SMALLEST_PUZZLE)
    .reverse();
  for (const side of sides) {
    const boxes = regions.filter((region) => region.length === side).slice(0, LARGEST_CANVAS);
    if (boxes.length < side) continue;
    for (const top of range(canvas.rows - side + 1))
      for (const left of range(canvas.cols - side + 1)) {
        const crop = { canvas, top, left, rows: side, cols: side };
        if (new Set(regionsInside(crop, boxes).flat()).size === side * side) return crop;
      }
  }
  return undefined;
}

function boundsOf(canvas: Size, cells: Cell[]): Crop | undefined {
  if (!cells.length) return undefined;
  const [rows, cols] = [rowOf, colOf].map((lineOf) => cells.map((cell) => lineOf(canvas, cell)));
  const [top, left] = [Math.min(...rows) - 1, Math.min(...cols) - 1];
  return { canvas, top, left, rows: Math.max(...rows) - top, cols: Math.max(...cols) - left };
}

/**
 * Finds the puzzle by its regions, or else by the cells that `answered` lists. A margin that the player must fill is
 * kept where the whole canvas fits.
 */
function cropOf(canvas: Size, regions: Cell[][], answered: Cell[]): Crop {
  const whole = { canvas, top: 0, left: 0, rows: canvas.rows, cols: canvas.cols };
  const boxed = boxedSquare(canvas, regions);
  const fits = Math.max(canvas.rows, canvas.cols) <= MAX_SIDE;
  if (fits) return boxed && answered.every((cell) => inCrop(boxed, cell) !== undefined) ? boxed : whole;
  // Several grids that overlap are one puzzle, of which a part would be no use.
  const alone = boxed && regions.filter((region) => region.length === boxed.rows).length < boxed.rows * 1.5;
  const crop = (alone ? boxed : boundsOf(canvas, answered)) ?? whole;
  if (Math.max(crop.rows, crop.cols) > MAX_SIDE) checkBoardSize(canvas.rows, canvas.cols);
  return crop;
}

/** What is given in the margin is a clue to read, not a digit of the grid. */
const marginTexts = (crop: Crop, givens: readonly string[]): Glyph[] =>
  givens.flatMap((text, cell): Glyph[] => {
    if (!text || inCrop(crop, cell) !== undefined) return [];
    const { x, y } = middleOf(crop.canvas, cell);
    return [
      { type: 'text', at: { x: x - crop.left, y: y - crop.top }, text, size: 0.6, colour: INK, over: true },
    ];
  });

interface Canvas extends Size {
  regions: Cell[][];
  /** An entry a cell, as is `answer` if it can be used. */
  givens: readonly string[];
  answer: readonly number[];
  /** Its rules run across all of it, so it has no margin. */
  whole?: boolean;
}

/** The puzzle on a canvas, and what is left in its margin. */
export function cropped({ regions, givens, answer, whole, ...canvas }: Canvas) {
  const answered = cellsOf(canvas).filter(
    (cell) => answer.length === givens.length && answer[cell] && !givens[cell],
  );
  const crop = whole ? cropOf(canvas, [], cellsOf(canvas)) : cropOf(canvas, regions, answered);
  const isInside = (cell: Cell) => inCrop(crop, cell) !== undefined;
  return {
    crop,
    regions: regionsInside(crop, regions),
    /** A list of another length than the canvas is left as it is. */
    inside: <T>(entries: T[]): T[] =>
      entries.filter((_, cell) => entries.length !== givens.length || isInside(cell)),
    margin: marginTexts(crop, givens),
    unfilled: answered.every(isInside) ? [] : ['cells to fill outside the grid'],
  };
}
