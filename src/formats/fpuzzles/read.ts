import * as v from 'valibot';
import { cellNamed, cellsOf, rowOf, sudokuBoard, type Cell, type Size } from '../../grid/board';
import { ascending } from '../../util/lists';
import { readCell } from '../common/cells';
import { shaped, WholeNumber } from '../common/data';
import { checkBoardSize } from '../common/limits';
import { FOG_NOTICE, type Opened } from '../common/opened';
import { refuse } from '../common/refusal';
import {
  givenIn,
  gridSize,
  isCredit,
  isSet,
  keysBeyond,
  listOf,
  Metadata,
  metadataIn,
  takeMetadata,
  Text,
} from '../drawn-grid/fields';
import { openDrawnGrid } from '../drawn-grid/read';
import { isTransparent, type FoundGrid } from '../drawn-grid/drawn-grid';
import { CLUE_KEYS, CLUE_KEYS_IN_CELL, readClues } from './clues';

const GridCell = v.looseObject({
  value: Text,
  given: v.optional(v.unknown()),
  region: v.nullish(v.pipe(v.union([v.number(), v.string()]), v.transform(Number), WholeNumber)),
});

const Drawn = v.looseObject({ cells: listOf(v.string()), value: Text });

const Fields = v.looseObject({
  size: v.optional(WholeNumber),
  grid: v.array(v.array(GridCell)),
  title: Text,
  author: Text,
  ruleset: Text,
  solution: v.optional(v.union([Text, v.array(Text)]), []),
  metadata: Metadata,
  killercage: listOf(Drawn),
  cage: listOf(Drawn),
  text: listOf(Drawn),
});
type Fields = v.InferOutput<typeof Fields>;

const FOG_KEYS = ['fogofwar', 'foglight'];
const FOG_CAGES = ['FOW', 'FOGLIGHT'];
const KNOWN = [
  ...Object.keys(Fields.entries),
  ...FOG_KEYS,
  ...CLUE_KEYS,
  'disabledlogic',
  'truecandidatesoptions',
  'highlightConflicts',
];
const KNOWN_IN_CELL = [
  ...Object.keys(GridCell.entries),
  ...CLUE_KEYS_IN_CELL,
  'c',
  'cArray',
  'highlight',
  'centerPencilMarks',
  'cornerPencilMarks',
];

const COLOURS_NOTICE =
  'Some cells are coloured in the original, but not here. See whether the rules speak of them.';

function regionsOf(size: Size, cells: Fields['grid'][number]): Cell[][] {
  const boxes = sudokuBoard(size.rows).regions;
  if (cells.every(({ region }) => region === undefined)) return boxes;
  // A cell that does not say is in its box, or in its row on a grid with no boxes.
  const usual = (cell: Cell) =>
    boxes.length ? boxes.findIndex((box) => box.includes(cell)) : rowOf(size, cell) - 1;
  const numbers = cells.map(({ region }, cell) => (region === undefined ? usual(cell) : region));
  return ascending(numbers.filter((region) => region !== null)).map((region) =>
    cellsOf(size).filter((cell) => numbers[cell] === region),
  );
}

function cagesOf(size: Size, fields: Fields, metadata: Map<string, string>): FoundGrid['cages'] {
  const cellsIn = (names: string[]) => ascending(names.map((name) => readCell(size, name)));
  const killers = fields.killercage
    .filter(({ cells }) => cells.length)
    .map(({ cells, value }) => ({
      style: 'killer' as const,
      cells: cellsIn(cells),
      text: value,
      word: 'killercage',
    }));
  const cosmetics = fields.cage.flatMap(({ cells, value, outlineC, fontC }) => {
    const unseen = !cells.length || isCredit(value) || (isTransparent(outlineC) && isTransparent(fontC));
    if (FOG_CAGES.includes(value) || (unseen && takeMetadata(metadata, value)) || !cells.length) return [];
    const style = isTransparent(outlineC) ? ('mark' as const) : ('outline' as const);
    // A cosmetic may lie outside the grid. With no cells it is never taken for a cage of ours.
    const inside = cells.every((name) => cellNamed(size, name) !== undefined);
    return { style, cells: inside ? cellsIn(cells) : [], text: value, word: 'cage' };
  });
  return [...killers, ...cosmetics];
}

const oneMarkEach = (values: string[]): string =>
  values.map((value) => (value.length === 1 ? value : '.')).join('');

/** Some setters store the answer by leaving the grid filled in. */
function solutionOf({ solution, grid }: Fields): string {
  const stored = typeof solution === 'string' ? solution : oneMarkEach(solution);
  const cells = grid.flat();
  const filledIn = cells.every(({ value }) => value) && cells.some(({ given }) => !given);
  return filledIn && !/[1-9]/.test(stored) ? oneMarkEach(cells.map(({ value }) => value)) : stored;
}

export function readFpuzzles(data: object): Opened {
  if ('size' in data && typeof data.size === 'number') checkBoardSize(data.size, data.size);
  const fields = shaped(Fields, data);
  const size = gridSize(fields.grid);
  if (size.rows !== size.cols || size.rows !== (fields.size ?? size.rows))
    refuse(`The grid is ${size.rows}×${size.cols}, which is not the square that "size" announces.`);
  const cells = fields.grid.flat();
  const { title, author, ruleset: rules } = fields;
  const metadata = metadataIn(fields.metadata, { title, author, rules, solution: solutionOf(fields) });
  const fog =
    FOG_KEYS.some((key) => isSet(fields[key])) || fields.cage.some(({ value }) => FOG_CAGES.includes(value));
  const regions = regionsOf(size, cells);
  const { clues, unread } = readClues(data, { ...sudokuBoard(size.rows), regions });
  return openDrawnGrid({
    ...size,
    regions,
    clues,
    givens: cells.map((cell) => (cell.given ? givenIn(cell.value) : 0)),
    cages: cagesOf(size, fields, metadata),
    texts: fields.text
      .filter(({ value }) => value)
      .map(({ cells, value }) => ({
        cells: cells.flatMap((name) => cellNamed(size, name) ?? []),
        text: value,
        word: 'text',
      })),
    metadata,
    format: 'f-puzzles',
    unread: [
      ...unread,
      ...keysBeyond(fields, KNOWN),
      ...cells.flatMap((cell) => keysBeyond(cell, KNOWN_IN_CELL)),
    ],
    notices: [
      ...(fog ? [FOG_NOTICE] : []),
      ...(cells.some((cell) => cell.c || isSet(cell.cArray)) ? [COLOURS_NOTICE] : []),
    ],
  });
}
