// Ticking off the clues outside the grid. Any short text there is one, whether or not its rule was read.
import { cellAt, type Cell } from '../../../src/grid/board';
import { erasing, jotKey, type Edit, type JotOf, type Jottings } from '../../../src/puzzle/jottings';
import type { Puzzle } from '../../../src/puzzle/puzzle';
import { uniqueBy } from '../../../src/util/lists';
import { remembered } from '../../../src/util/remember';
import { CELL, cellUnder, type Point } from '../../board/geometry';
import { pictureOf } from '../../board/picture/picture';
import type { Situation } from './controls';

export const TICK_KEY = 'I';

/** In characters. What is longer is a caption. */
const LONGEST_CLUE = 9;

export interface OutsideClue {
  text: string;
  middle: Point;
  /** The nearest cell of the grid. */
  beside: Cell;
  tick: JotOf<'tick'>;
}

export const outsideClues = remembered((puzzle: Puzzle): OutsideClue[] => {
  const { board } = puzzle;
  const { under, over } = pictureOf(puzzle);
  const nearest = (along: number, count: number) =>
    Math.min(count, Math.max(1, Math.floor(along / CELL) + 1));
  const clues = [...under, ...over].flatMap((part): OutsideClue[] => {
    const text = 'lines' in part ? part.lines.join(' ').trim() : '';
    const { left, top, right, bottom } = part.box;
    const { x, y } = { x: (left + right) / 2, y: (top + bottom) / 2 };
    if (!text || text.length > LONGEST_CLUE || cellUnder(board, { x, y }) !== undefined) return [];
    const beside = cellAt(board, nearest(y, board.rows), nearest(x, board.cols));
    // Adding 0 turns -0 into the 0 that it is stored as.
    const [across, down] = [x, y].map((along) => Math.round((2 * along) / CELL) + 0);
    return beside === undefined
      ? []
      : [{ text, middle: { x, y }, beside, tick: { type: 'tick', at: [across, down] } }];
  });
  return uniqueBy(clues, ({ tick }) => jotKey(tick));
});

export const isTicked = (jottings: Jottings, { tick }: OutsideClue): boolean => jotKey(tick) in jottings;

export const toggleTick = (jottings: Jottings, clue: OutsideClue): Edit => [
  isTicked(jottings, clue) ? erasing(clue.tick) : { jot: clue.tick },
];

/** Counts in binary through the clues beside the cursor, so that one key reaches every way to tick them. */
export function tickBeside({ puzzle, jottings, selection }: Situation): Edit {
  const clues = outsideClues(puzzle).filter(({ beside }) => beside === selection.at(-1));
  const open = clues.findIndex((clue) => !isTicked(jottings, clue));
  return clues.slice(0, open + 1 || undefined).flatMap((clue) => toggleTick(jottings, clue));
}
