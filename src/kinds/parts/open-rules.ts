// The ways of reading and writing an Open Rules line that several kinds share.
import * as v from 'valibot';
import { cellNames, cellsKey, sameCellSets, sudokuBoard, type Board, type Cell } from '../../grid/board';
import { ONE_TO_NINE, setOf } from '../../grid/digits';
import { sameList, unique } from '../../util/lists';
import { namedCells } from './cell-names';
import { isClosed, type Clued, type OnCells } from './forms';
import { ClueNumber, type OpenRulesCodec, type OpenRulesLine, type OpenRulesReader } from './kind';

export const Flag = v.optional(v.boolean());

type Values<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** Reads lines of these kinds, whose parameters are `entries`. */
export const reader = <Entries extends v.ObjectEntries, Fields>(
  kinds: readonly string[],
  entries: (board: Board) => Entries,
  rules: (values: Values<Entries>, board: Board) => Fields[],
): OpenRulesReader<Fields> => ({
  kinds,
  parameters: Object.keys(entries(sudokuBoard(1))),
  schema: (board) =>
    v.pipe(
      v.object(entries(board)),
      v.transform((values) => rules(values, board)),
    ),
});

/** Reads lines that have their cells, and parameters that name none. */
export const cellsReader = <Entries extends v.ObjectEntries, Fields>(
  kinds: readonly string[],
  entries: Entries,
  rules: (values: OnCells & Values<Entries>, board: Board) => Fields[],
): OpenRulesReader<Fields> =>
  reader(kinds, (board) => ({ cells: namedCells(board), ...entries }), rules as () => Fields[]);

/** A line that has only its cells. */
export const cellsLine = (...kinds: string[]): OpenRulesCodec<OnCells> => ({
  read: [cellsReader(kinds, {}, ({ cells }) => [{ cells }])],
  write: ({ cells }) => [{ kind: kinds[0], cells }],
});

/** A line whose kind is shared, and which says by one parameter that it is ours. */
export const cellsLineWith = (
  kinds: readonly string[],
  name: string,
  ours: string,
): OpenRulesCodec<OnCells> => ({
  read: [
    cellsReader(kinds, { [name]: v.string() }, (line) =>
      line[name] === ours ? [{ cells: line.cells }] : [],
    ),
  ],
  write: ({ cells }) => [{ kind: kinds[0], cells, parameters: { [name]: ours } }],
});

/** Open Rules closes a line with `loop true`, and we by coming back to its first cell. */
export const closing = ({ cells, loop }: OnCells & { loop?: boolean }): OnCells => ({
  cells: loop && cells.length > 2 && !isClosed(cells) ? [...cells, cells[0]] : cells,
});

/** Whether the line `sudoku 9x9` describes the board, leaving only further houses and regions to be listed. */
export function isOrdinary(board: Board): boolean {
  const ordinary = sudokuBoard();
  return (
    board.rows === 9 &&
    board.cols === 9 &&
    sameList(board.digits, ordinary.digits) &&
    sameCellSets(board.regions.slice(0, ordinary.regions.length), ordinary.regions) &&
    sameList(board.houses.slice(0, ordinary.houses.length).map(cellsKey), ordinary.houses.map(cellsKey))
  );
}

/** On any other board, Open Rules wants some defaults written out. */
export const hasDefaults = ({ rows, cols, digits }: Board): boolean =>
  rows === 9 && cols === 9 && setOf(digits) === ONE_TO_NINE;

export const loopLine = (kind: string, cells: Cell[], board: Board, parameters?: object): OpenRulesLine =>
  isClosed(cells)
    ? { kind, cells: cells.slice(0, -1), parameters: { ...parameters, loop: true } }
    : { kind, cells, parameters: { ...parameters, loop: hasDefaults(board) ? undefined : false } };

export const closableLine = (kind: string): OpenRulesCodec<OnCells> => ({
  read: [cellsReader([kind], { loop: Flag }, (values) => [closing(values)])],
  write: ({ cells }, board) => [loopLine(kind, cells, board)],
});

export const endsEntries = (board: Board) => ({
  cells: v.optional(namedCells(board), []),
  ends: v.pipe(namedCells(board), v.length(2)),
});

/** Open Rules lists a line's two ends apart from the cells between them. */
export const joiningEnds = ({ cells, ends }: { cells: Cell[]; ends: Cell[] }): OnCells => ({
  cells: [ends[0], ...cells, ends[1]],
});

export const endsLine = (kind: string, cells: Cell[], board: Board, parameters?: object): OpenRulesLine => ({
  kind,
  cells: cells.slice(1, -1),
  parameters: { ends: cellNames(board, [cells[0], cells[cells.length - 1]]), ...parameters },
});

/** A mark that forbids nothing. */
export const decoration = (cells: readonly Cell[]): OpenRulesLine => ({
  kind: 'decoration',
  cells: unique(cells),
});

/** Writes a clue's number as the parameter `name`. */
const writeClue =
  (kind: string, name: string) =>
  ({ cells, value }: Clued): OpenRulesLine[] => [
    value === undefined ? decoration(cells) : { kind, cells, parameters: { [name]: value } },
  ];

/** A line with its cells and one number. */
export const clueLine = (kind: string, name: string): OpenRulesCodec<Clued> => ({
  read: [cellsReader([kind], { [name]: ClueNumber }, (line) => [{ cells: line.cells, value: line[name] }])],
  write: writeClue(kind, name),
});

export const bareLine = (kind: string): OpenRulesCodec<object> => ({
  read: [
    reader(
      [kind],
      () => ({}),
      () => [{}],
    ),
  ],
  write: () => [{ kind }],
});

export const WrittenRelation = v.object({ op: v.string(), value: v.optional(v.number()) });

/** `pair CELLS sum 5`, or the same with `relation {"op":"sum","value":5}`. */
export const pairLine = (op: string): OpenRulesCodec<Clued> => ({
  read: [
    ...clueLine('pair', op).read,
    cellsReader(['pair'], { relation: WrittenRelation }, ({ cells, relation }) =>
      relation.op === op && Number.isInteger(relation.value) ? [{ cells, value: relation.value }] : [],
    ),
  ],
  write: writeClue('pair', op),
});
