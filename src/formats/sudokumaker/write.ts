import type { FileCage } from '../../drawings/cages';
import { cellsKey, cellsOf, rowsAndColumns, type Board } from '../../grid/board';
import { digitIn } from '../../grid/digits';
import type { Glyph } from '../../grid/glyph';
import { isClue } from '../../kinds/registry';
import { picturesApart } from '../../puzzle/pictures-apart';
import type { Fog, Puzzle, Rule } from '../../puzzle/puzzle';
import { unique } from '../../util/lists';
import { pack } from '../common/compression';
import { INK, NO_INK } from '../common/ink';
import { refuse } from '../common/refusal';
import { regionBorders, regionsWithoutRepeats } from '../drawn-grid/draw';
import { KEYS } from '../drawn-grid/drawn-grid';
import { exportedData } from '../drawn-grid/write';
import { FOG_LIGHTS, FOG_TRIGGERS } from './fog';
import { findSudokuMaker, GIVENS, OWN_CODE, REGIONS, ROWS_AND_COLUMNS } from './read';
import { writeConstraints, type Constraint } from './write-constraints';
import { writeCosmetics } from './write-cosmetics';

/** It refuses a version that it does not know, and upgrades older ones. */
const FORMAT_VERSION = '1.5.0';

const DIFFERENT_VALUES = 305;

function boardFault({ digits, holes, regions }: Board): string | undefined {
  if (holes) return 'grids without holes';
  if (digits.at(-1)! > 9 || digits.at(-1) !== digits[0] + digits.length - 1 || digits.at(-1) === 0)
    return 'an unbroken run of digits, up to 9';
  return unique(regions.flat()).length < regions.flat().length ? 'regions that do not overlap' : undefined;
}

function boardFields(board: Board): { spec: object; constraints: Constraint[] } {
  const { rows, cols, digits, houses } = board;
  const regions = regionsWithoutRepeats(board);
  const lines = rowsAndColumns(board);
  const keys = new Set(houses.map(cellsKey));
  const isLatin = lines.every((line) => keys.has(cellsKey(line)));
  const isSudoku =
    isLatin &&
    digits[0] === 1 &&
    [rows, cols, ...regions.map(({ length }) => length)].every((n) => n === digits.length);
  const said = new Set([...regions, ...(isLatin ? lines : [])].map(cellsKey));
  const numbers = cellsOf(board).map((cell) => regions.findIndex((region) => region.includes(cell)));
  return {
    spec: isSudoku
      ? { type: 'sudoku', size: rows }
      : { type: 'custom', width: cols, height: rows, minDigit: digits[0], maxDigit: digits.at(-1) },
    constraints: [
      { type: GIVENS },
      ...(isLatin && !isSudoku ? [{ type: ROWS_AND_COLUMNS }] : []),
      ...(regions.length ? [{ type: REGIONS, regions: numbers }] : []),
      ...houses
        .filter((house) => !said.has(cellsKey(house)))
        .map((cells) => ({ type: DIFFERENT_VALUES, cells, style: { color: NO_INK, offset: 0.1 } })),
    ],
  };
}

function fogConstraints({ lit, triggers }: Fog): Constraint[] {
  const labelled = (key: 'cells' | 'clears') =>
    triggers?.map((each, n) => ({ label: `${n + 1}`, cells: each[key] }));
  return [
    { type: FOG_LIGHTS, cells: lit },
    ...(triggers ? [{ type: FOG_TRIGGERS, triggers: labelled('cells'), effects: labelled('clears') }] : []),
  ];
}

/** Its own killer cages draw themselves. */
function drawingsOf(puzzle: Puzzle, cages: FileCage[], unsaid: Rule[]): Glyph[] {
  const pictures = picturesApart(puzzle);
  const isUnsaid = ({ style, cells }: FileCage) =>
    style !== 'no-repeats' ||
    unsaid.some((rule) => rule.kind === 'killer' && cellsKey(rule.cells) === cellsKey(cells));
  return [
    ...regionBorders(puzzle.board),
    ...puzzle.rules.flatMap((rule, index) => (isClue(rule) && unsaid.includes(rule) ? pictures[index] : [])),
    ...cages.filter(isUnsaid).map(({ style, cells, text }): Glyph => ({
      type: 'cage',
      cells,
      label: text,
      colour: style === 'mark' ? NO_INK : INK,
      labelColour: INK,
    })),
    ...(puzzle.drawings ?? []),
  ];
}

/** It drops the fields that it does not know, but keeps the input of a custom constraint. This one has no code, and is off. */
const keeperOf = (metadata: Map<string, string>): Constraint => ({
  type: OWN_CODE,
  disabled: true,
  definition: { name: 'Pigeon Cage data', input: [], backend: { type: 'code', code: '' }, components: [] },
  input: Object.fromEntries(['published', ...Object.values(KEYS)].map((key) => [key, metadata.get(key)])),
  style: {},
});

function dataOf(puzzle: Puzzle, cages: FileCage[], metadata: Map<string, string>): object {
  const { board, givens, fog, finish } = puzzle;
  const grid = boardFields(board);
  const { constraints, unsaid } = writeConstraints(puzzle);
  const value = metadata.get('solution');
  return {
    name: puzzle.title,
    author: puzzle.setter,
    comment: metadata.get('rules'),
    messages: finish && { completion: finish },
    ...grid.spec,
    cells: givens.map((entry) => (entry ? { given: true, value: digitIn(entry) } : {})),
    constraints: [
      ...grid.constraints,
      ...constraints,
      ...writeCosmetics(board, drawingsOf(puzzle, cages, unsaid)),
      ...(fog ? fogConstraints(fog) : []),
      keeperOf(metadata),
    ],
    // In the cells, the answer would meet whoever opens the link.
    export: value && { sudokuPad: { solution: { type: 'string', value } } },
  };
}

export function writeSudokuMaker(whole: Puzzle): string {
  const fault = boardFault(whole.board);
  if (fault)
    refuse(`SudokuMaker holds only ${fault}. Export this puzzle to SudokuPad or Open Rules instead.`);
  const puzzle = exportedData(whole, dataOf, (data) => findSudokuMaker(data).shown);
  const payload = pack(JSON.stringify({ formatVersion: FORMAT_VERSION, puzzle }));
  // It uses lz-string's other alphabet.
  return `https://sudokumaker.app/?puzzle=${payload.replaceAll('/', '-').replaceAll('=', '')}`;
}
