import * as v from 'valibot';
import type { Puzzle } from '../../puzzle/puzzle';
import { cellsKey, sameCellSets } from '../cells';
import { jsonValue, shaped, WholeNumber } from '../data';
import { housesOf, readLine } from '../open-rules/read-line';
import { ruleLines } from '../open-rules/write-lines';
import { orRefusal, refuse } from '../refusal';
import { validBoard, validRule } from '../validate';
import { drawCages } from './draw';
import { recognise } from './recognise';
import type { Sheet, SheetCage } from './sheet';

/* Our own rule lines travel in a metadata cage, which the other sites keep but do not show. */

export const CARRIED_KEY = 'pigeoncage';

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
    const lines = rules.map((line) => readLine(bare, line));
    if (lines.some((line) => line.unknown)) refuse('It holds an unknown rule.');
    return {
      board: validBoard({ ...bare, houses: housesOf(bare, lines) }),
      rules: lines.flatMap((line) => line.rule ?? []),
    };
  });
  return 'error' in read ? undefined : read;
}

const drawingKey = (cages: SheetCage[]): string =>
  JSON.stringify(
    cages.map(({ style, cells, text }) => `${style === 'killer'} ${cellsKey(cells)} ${text}`).sort(),
  );

/** Someone may have edited the puzzle on the other site, which leaves our lines as they were. */
export const matchesDrawing = (carried: Rules, sheet: Sheet): boolean =>
  carried.board.rows === sheet.rows &&
  carried.board.cols === sheet.cols &&
  sameCellSets(carried.board.regions, sheet.regions) &&
  drawingKey(drawCages(carried)) === drawingKey(sheet.cages);

/** Whether the drawing says everything, so that the lines could be lost without harm. */
export function drawingSuffices(puzzle: Rules): boolean {
  const cages = drawCages(puzzle).map((cage) => ({ ...cage, word: 'cage' }));
  const seen = recognise({ ...puzzle.board, cages, texts: [] });
  const again = orRefusal(() => ({
    board: validBoard(seen.board),
    rules: seen.rules.map((rule) => validRule(seen.board, rule)),
  }));
  return !seen.unknown.length && !('error' in again) && writeCarried(again) === writeCarried(puzzle);
}
