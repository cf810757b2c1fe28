// SudokuMaker's numbered constraints as our rules. Its cells, edges and corners are numbered in reading order.
import * as v from 'valibot';
import { cellAt, rayFrom, type Board, type Cell } from '../../grid/board';
import { kindOf, type Clue } from '../../kinds/registry';
import type { Rule } from '../../puzzle/puzzle';
import { ascending, range, sameList, total } from '../../util/lists';
import { shaped, WholeNumber } from '../common/data';
import { inFrame, type Frame } from '../common/sheet';

const Numbers = v.optional(v.array(WholeNumber), []);
const Lists = v.optional(v.array(v.array(WholeNumber)), []);
const Value = v.nullish(v.union([v.number(), v.string()]));

export const Constraint = v.looseObject({
  type: v.number(),
  name: v.optional(v.string()),
  cells: Numbers,
  negative: Numbers,
  thermometers: Lists,
  cages: v.optional(v.array(v.object({ cells: Numbers, value: Value })), []),
  clues: v.optional(
    v.array(
      v.object({
        value: Value,
        edge: v.optional(WholeNumber, 0),
        corner: v.optional(WholeNumber, 0),
        outerCell: v.optional(WholeNumber, 0),
        diagonal: v.optional(v.number()),
        digits: Numbers,
      }),
    ),
    [],
  ),
  bulbsWithArrows: v.optional(v.array(v.object({ bulbCells: Numbers, arrows: Lists })), []),
  minDifference: v.optional(WholeNumber),
});
export type Constraint = v.InferOutput<typeof Constraint>;

export const cellLists = (written: unknown): number[][] => shaped(Lists, written);

interface Setting {
  frame: Frame;
  board: Board;
}

/** Gives nothing where the constraint is not quite a rule of ours. A cell in the margin comes out as -1. */
type Reader = (constraint: Constraint, setting: Setting) => Rule[] | undefined;

const cellsIn = ({ frame }: Setting, cells: number[]): Cell[] =>
  cells.map((cell) => inFrame(frame, cell) ?? -1);

/** From row and column 0 of the sheet. */
const cellOn = ({ frame }: Setting, row: number, col: number): Cell =>
  cellAt(frame, row + 1 - frame.top, col + 1 - frame.left) ?? -1;

const made = (kind: Clue['kind'], cells: Cell[], typed: string, { board }: Setting) =>
  ({ kind, ...kindOf({ kind }).form.make(cells, typed, board) }) as Clue;

const onCells =
  (kind: Clue['kind']): Reader =>
  ({ cells }, setting) =>
    cells.length ? [made(kind, cellsIn(setting, cells), '', setting)] : [];

const toggle =
  (kind: Clue['kind']): Reader =>
  (_, setting) => [made(kind, [], '', setting)];

const linesOf = (kind: Clue['kind'], lines: number[][], setting: Setting, typed = '') =>
  lines
    .filter(({ length }) => length > 1)
    .map((cells) => made(kind, cellsIn(setting, cells), typed, setting));

const onLines =
  (kind: Clue['kind']): Reader =>
  ({ lines, minDifference }, setting) =>
    linesOf(kind, cellLists(lines), setting, String(minDifference ?? ''));

/** Each row of the sheet numbers the edges at its cells' left, then those below them. */
function edgeCells(setting: Setting, edge: number): Cell[] {
  const { cols } = setting.frame.sheet;
  const [row, place] = [Math.floor(edge / (2 * cols)), edge % (2 * cols)];
  return place < cols
    ? [cellOn(setting, row, place - 1), cellOn(setting, row, place)]
    : [cellOn(setting, row, place - cols), cellOn(setting, row + 1, place - cols)];
}

const onEdges =
  (kind: Clue['kind'], negative: 'non-consecutive' | 'no-ratio' | 'no-xv'): Reader =>
  ({ clues, negative: values }, setting) => {
    const marks = clues.map(({ edge, value }) =>
      made(kind, edgeCells(setting, edge), String(value ?? ''), setting),
    );
    const except = clues.map(({ edge }) => edgeCells(setting, edge));
    return values.length ? [...marks, { kind: negative, values, except }] : marks;
  };

/** Outer cells number a sheet with one more square on each side. A diagonal of 1 rises to the right. */
const outside =
  (kind: Clue['kind']): Reader =>
  ({ clues }, setting) => {
    const { rows, cols } = setting.frame.sheet;
    const inwards = (place: number, count: number) => (place < 0 ? 1 : place >= count ? -1 : 0);
    return clues.map(({ outerCell, value, diagonal }) => {
      const [row, col] = [Math.floor(outerCell / (cols + 2)) - 1, (outerCell % (cols + 2)) - 1];
      const straight = [inwards(row, rows), inwards(col, cols)];
      const [down, right] = diagonal
        ? [straight[0] || -diagonal * straight[1], straight[1] || -diagonal * straight[0]]
        : straight;
      const first = cellOn(setting, row + down, col + right);
      const cells = first < 0 || !(down || right) ? [-1] : rayFrom(setting.board, first, down, right);
      return { kind, cells, ...(typeof value === 'number' && { value }) } as Clue;
    });
  };

const quadruples: Reader = ({ clues }, setting) =>
  clues.map(({ corner, digits }) => {
    const across = setting.frame.sheet.cols + 1;
    const [row, col] = [Math.floor(corner / across), corner % across];
    const cells = [row - 1, row].flatMap((r) => [cellOn(setting, r, col - 1), cellOn(setting, r, col)]);
    return { kind: 'quadruple', cells, digits };
  });

/** A pill lists its ones digit first. Ours are read across or down. */
const arrows: Reader = ({ bulbsWithArrows }, setting) =>
  bulbsWithArrows.every(({ bulbCells }) => sameList(bulbCells.toReversed(), ascending(bulbCells)))
    ? bulbsWithArrows.flatMap(({ bulbCells, arrows: shafts }) =>
        (shafts.length ? shafts : [[]]).map((shaft) => ({
          kind: 'arrow' as const,
          circle: ascending(cellsIn(setting, bulbCells)),
          cells: cellsIn(setting, shaft.slice(bulbCells.includes(shaft[0]) ? 1 : 0)),
        })),
      )
    : undefined;

/** Its groups of digits, as sets, say which of our lines it is. */
const groupLines: Reader = ({ groups, lines }, setting) => {
  const { digits } = setting.board;
  const setOf = (members: number[]) => total(members.map((digit) => 1 << digit));
  const classes = (count: number, classOf: (digit: number) => number) =>
    ascending(range(count).map((n) => setOf(digits.filter((digit) => classOf(digit) === n))));
  const known: [Clue['kind'], number[]][] = [
    ['entropic', classes(3, (digit) => Math.floor(((digit - 1) * 3) / digits.length))],
    ['modular', classes(3, (digit) => digit % 3)],
    ['parity-line', classes(2, (digit) => digit % 2)],
  ];
  const [kind] = known.find(([, sets]) => sameList(sets, ascending(shaped(Numbers, groups)))) ?? [];
  return kind && linesOf(kind, cellLists(lines), setting);
};

export const READERS = new Map<number, Reader>([
  [10, toggle('falling-diagonal')],
  [11, toggle('rising-diagonal')],
  [12, toggle('anti-king')],
  [13, toggle('anti-knight')],
  [14, toggle('disjoint-groups')],
  [15, toggle('non-consecutive')],
  [100, onCells('even')],
  [101, onCells('odd')],
  [102, onCells('maximum')],
  [103, onCells('minimum')],
  [200, onEdges('difference', 'non-consecutive')],
  [201, onEdges('ratio', 'no-ratio')],
  [202, onEdges('xv', 'no-xv')],
  [
    300,
    ({ slow, thermometers }, setting) =>
      linesOf(slow ? 'slow-thermometer' : 'thermometer', thermometers, setting),
  ],
  [
    301,
    ({ cages }, setting) =>
      cages.map(({ cells, value }) => ({
        kind: 'killer',
        cells: cellsIn(setting, cells),
        sum: Number(value) || undefined,
      })),
  ],
  [
    302,
    ({ groups }, setting) => [
      { kind: 'clone', groups: cellLists(groups).map((cells) => cellsIn(setting, cells)) },
    ],
  ],
  [303, quadruples],
  [305, onCells('extra-region')],
  [400, onLines('renban')],
  [401, onLines('whispers')],
  [402, onLines('palindrome')],
  [403, onLines('between')],
  [
    404,
    (constraint, setting) =>
      constraint.singleRegionTotals ? undefined : onLines('region-sum')(constraint, setting),
  ],
  [406, groupLines],
  [407, onLines('lockout')],
  [408, arrows],
  [409, onLines('double-arrow')],
  [500, outside('little-killer')],
  [501, outside('sandwich')],
  [502, outside('x-sum')],
  [503, outside('skyscraper')],
  [504, outside('numbered-room')],
  [600, onCells('row-indexer')],
  [601, onCells('column-indexer')],
]);
