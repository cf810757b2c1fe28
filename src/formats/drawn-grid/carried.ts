import * as v from 'valibot';
import { WholeNumber } from '../../kinds/parts/kind';
import type { Puzzle } from '../../puzzle/puzzle';
import { hash } from '../../util/hash';
import { cellsKey, sameCellSets } from '../common/cells';
import { jsonValue, shaped } from '../common/data';
import { readLines } from '../open-rules/read-line';
import { ruleLines } from '../open-rules/write-lines';
import { orRefusal, refuse } from '../common/refusal';
import { validBoard, validRule } from '../common/validate';
import { drawCages, regionsWithoutRepeats } from './draw';
import { recognise } from './recognise';
import type { DrawnGrid, DrawnCage } from './drawn-grid';

/* Our own rule lines travel in a metadata cage, which the other sites keep but do not show. */

export const CARRIED_KEY = 'pigeoncage';
export const DOUBTS_KEY = 'flags';

type Rules = Pick<Puzzle, 'board' | 'rules'>;

const Carried = v.strictObject({
  size: v.strictTuple([WholeNumber, WholeNumber]),
  digits: v.array(WholeNumber),
  regions: v.array(v.array(WholeNumber)),
  rules: v.array(v.string()),
});

export function writeCarried(puzzle: Rules): string {
  const { rows, cols, digits, regions } = puzzle.board;
  return JSON.stringify({ size: [rows, cols], digits, regions, rules: ruleLines(puzzle) });
}

/** Gives nothing if the text is damaged, or holds a rule that we do not know. */
export function readCarried(text: string): Rules | undefined {
  const read = orRefusal(() => {
    // SudokuPad's shorthand turns double quotes into single ones, of which our lines have none.
    const { size, digits, regions, rules } = shaped(Carried, jsonValue(text.replaceAll("'", '"')));
    const bare = validBoard({ rows: size[0], cols: size[1], digits, regions, houses: [] });
    const declared = readLines(bare, rules, String);
    const lines = declared.lines.flat();
    if (lines.some((line) => line.unknown)) refuse('It holds an unknown rule.');
    return {
      board: validBoard(declared.board),
      rules: lines.flatMap((line) => line.rule ?? []),
    };
  });
  return 'error' in read ? undefined : read;
}

export const drawingKey = (cages: DrawnCage[]): string =>
  JSON.stringify(
    cages.map(({ style, cells, text }) => `${style === 'killer'} ${cellsKey(cells)} ${text}`).sort(),
  );

/** Someone may have edited the puzzle on the other site, which leaves our lines as they were. */
export const matchesDrawing = (
  carried: Rules,
  grid: DrawnGrid,
  cages = hash(drawingKey(drawCages(carried))),
): boolean =>
  carried.board.rows === grid.rows &&
  carried.board.cols === grid.cols &&
  // Earlier versions also listed the regions that are only drawn.
  [regionsWithoutRepeats(carried.board), carried.board.regions].some((regions) =>
    sameCellSets(regions, grid.regions),
  ) &&
  cages === hash(drawingKey(grid.cages));

/** Whether the drawing says everything, so that the lines could be lost without harm. */
export function drawingSuffices(puzzle: Rules): boolean {
  const cages = drawCages(puzzle).map((cage) => ({ ...cage, glyphs: [] }));
  const seen = recognise({ ...puzzle.board, cages, texts: [] });
  const again = orRefusal(() => ({
    board: validBoard(seen.board),
    rules: seen.rules.map((rule) => validRule(seen.board, rule)),
  }));
  return !seen.unknown.length && !('error' in again) && writeCarried(again) === writeCarried(puzzle);
}
