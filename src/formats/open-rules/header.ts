import * as v from 'valibot';
import { cellCount, cellName, cellNamed, cellsOf, sudokuBoard, type Board } from '../../grid/board';
import { entryNamed, type Digit } from '../../grid/digits';
import type { Fog } from '../../puzzle/puzzle';
import { PresentationSchema } from '../../puzzle/schema';
import { jsonValue, readCell, readCells, shaped } from '../common/data';
import { checkBoardSize, checkClueCount } from '../common/limits';
import { ruleCalled } from '../common/opened';
import { strayFields } from '../common/stray-fields';
import { at, quoted, refuse } from '../common/refusal';
import { validBoard, validGivens } from '../common/validate';
import type { Block } from './document';
import { ExactClues } from './exact-clues';
import { readYaml } from './yaml';

const Text = v.optional(v.string(), '');
const Count = v.pipe(v.string(), v.digits(), v.transform(Number));
const CellLists = v.optional(v.array(v.array(v.string())), []);
const Givens = v.optional(v.union([v.string(), v.array(v.object({ cell: v.string(), digit: v.string() }))]));

const BoardFields = v.looseObject({
  rows: Count,
  cols: Count,
  symbols: v.array(Count),
  givens: Givens,
  regions: CellLists,
  houses: CellLists,
  activeCells: v.optional(v.array(v.string())),
});

const Cells = v.optional(v.array(v.string()), []);

const FogFields = v.object({
  initiallyLit: Cells,
  links: v.optional(v.array(v.object({ trigger: v.array(v.unknown()), lights: Cells }))),
});

const Fields = v.looseObject({
  format: v.literal('open-rules'),
  title: Text,
  setter: Text,
  source: Text,
  status: Text,
  flags: v.optional(v.array(v.string()), []),
  negate: Text,
  answer: Text,
  givens: Givens,
  regions: CellLists,
  board: v.optional(BoardFields),
  fog: v.optional(
    v.union([
      FogFields,
      v.pipe(
        v.string(),
        v.transform(() => v.parse(FogFields, {})),
      ),
    ]),
  ),
  /** Ours, as JSON: colours, what drawings are taken to mean, what is switched off, and exact clues. */
  presentation: Text,
});
type Fields = v.InferOutput<typeof Fields>;

const Ours = v.object({
  ...PresentationSchema.entries,
  exact: ExactClues,
  setHere: v.optional(v.string()),
  unread: v.optional(v.array(v.string())),
});

const HARMLESS = ['case', 'library', 'exported', 'drawingCoverage'];

function readBoard({ board, regions }: Fields): Board {
  const size = board ?? sudokuBoard();
  checkBoardSize(size.rows, size.cols);
  const cells = (lists: string[][]) => lists.map((names) => readCells(size, names));
  const active = board?.activeCells && new Set(board.activeCells.map((name) => readCell(size, name)));
  return validBoard({
    rows: size.rows,
    cols: size.cols,
    digits: board?.symbols ?? sudokuBoard().digits,
    regions: [...(board ? cells(board.regions) : sudokuBoard().regions), ...cells(regions)],
    houses: cells(board?.houses ?? []),
    holes: active && cellsOf(size).filter((cell) => !active.has(cell)),
  });
}

function givenPairs(text: string): { cell: string; digit: string }[] {
  const pairs = text
    .split('=')
    .map((part) => part.trim())
    .join('=');
  return pairs
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((pair) => {
      const [, cell, digit] =
        /^([^=]+)=([^=]+)$/.exec(pair) ?? refuse(`${quoted(pair)} should be like r1c1=5.`);
      return { cell, digit };
    });
}

function readGivens(board: Board, written: Fields['givens']): Digit[] {
  if (typeof written === 'string' && /^[\dA-G.][\dA-G.\s]*$/.test(written.trim()))
    // Where the board has no 0, that is a blank too.
    return Array.from(written.replace(/\s/g, ''), (mark) =>
      mark === '0' && board.digits[0] ? 0 : entryNamed(mark),
    );
  const givens = Array<Digit>(cellCount(board)).fill(0);
  for (const pair of typeof written === 'string' ? givenPairs(written) : (written ?? [])) {
    const cell = readCell(board, pair.cell);
    if (givens[cell]) refuse(`${cellName(board, cell)} has two givens.`);
    givens[cell] =
      entryNamed(pair.digit) ||
      refuse(
        `The given ${quoted(pair.digit)} is not a digit from ${board.digits[0]} to ${board.digits.at(-1)}.`,
      );
  }
  return givens;
}

const otherKeys = (fields: object, known: object): string[] =>
  Object.keys(fields).filter((key) => !Object.hasOwn(known, key));

function unknownIn(fields: Fields): string[] {
  return [
    ...otherKeys(fields.board ?? {}, BoardFields.entries).map(ruleCalled),
    ...(fields.negate ? ['a header that turns every rule round'] : []),
  ];
}

/** Its cells are names, or numbers from 0. A trigger outside the board never fires. */
function readFog(board: Board, { initiallyLit, links }: v.InferOutput<typeof FogFields>): Fog {
  const cellOf = (text: string) => (/^\d+$/.test(text) ? Number(text) : readCell(board, text));
  checkClueCount(links?.length ?? 0);
  const isCell = (spot: unknown): spot is string =>
    typeof spot === 'string' &&
    (/^\d+$/.test(spot) ? Number(spot) < cellCount(board) : cellNamed(board, spot) !== undefined);
  const triggers = links?.flatMap(({ trigger, lights }) =>
    trigger.length && trigger.every(isCell) ? { cells: trigger.map(cellOf), clears: lights.map(cellOf) } : [],
  );
  return { lit: initiallyLit.map(cellOf), triggers };
}

export function readHeader(block: Block) {
  const yaml = readYaml(block);
  const fields = shaped(Fields, yaml.value, (path) => yaml.placeOf(...path));
  const board = at(yaml.placeOf(fields.board ? 'board' : 'regions'), () => readBoard(fields));
  const inBoard = fields.board?.givens;
  const givens = at(inBoard ? yaml.placeOf('board', 'givens') : yaml.placeOf('givens'), () => {
    if (inBoard && fields.givens) refuse('The givens are listed both inside and outside "board".');
    return validGivens(board, readGivens(board, inBoard || fields.givens));
  });
  const { title, setter, source } = fields;
  const unknown = unknownIn(fields);
  const stray = strayFields(
    otherKeys(fields, Fields.entries)
      .filter((key) => !HARMLESS.includes(key))
      .map((key) => [key, fields[key]]),
  );
  return {
    title,
    setter,
    source,
    /** With only the houses that the header lists: the rule lines add the rest. */
    board,
    /** Without a board of its own, the file must have the line `sudoku 9x9`. */
    hasBoard: !!fields.board,
    givens,
    answer: fields.answer,
    fog: at(yaml.placeOf('fog'), () => fields.fog && readFog(board, fields.fog)),
    ...at(yaml.placeOf('presentation'), () => shaped(Ours, jsonValue(fields.presentation || '{}'))),
    unknown: [...unknown, ...stray.unread],
    remarks: stray.remarks,
    doubts: fields.status === 'flagged' && !fields.flags.length ? ['no reason given'] : fields.flags,
    notices: stray.notices,
  };
}
