// SudokuMaker's numbered constraints as our rules. Its cells, edges and corners are numbered in reading order.
import * as v from 'valibot';
import { cellAt, isFullHouse, rayFrom, type Board, type Cell } from '../../grid/board';
import { thirdsOf } from '../../kinds/parts/digit-sets';
import { goesBack, walksOver } from '../../kinds/parts/walks';
import { kindOf, type Clue } from '../../kinds/registry';
import type { Rule } from '../../puzzle/puzzle';
import { ascending, range, unique } from '../../util/lists';
import { shaped, WholeNumber } from '../common/data';
import { isFogCage } from '../common/fog';
import { checkClueCount } from '../common/limits';
import { inCrop, type Crop } from '../common/crop';

const Numbers = v.optional(v.array(WholeNumber), []);
const Lists = v.optional(v.array(v.array(WholeNumber)), []);
const Value = v.nullish(v.union([v.number(), v.string()]));

export const MakerConstraint = v.looseObject({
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
export type MakerConstraint = v.InferOutput<typeof MakerConstraint>;

function cellLists(written: unknown): number[][] {
  const lists = shaped(Lists, written);
  checkClueCount(lists.length);
  return lists;
}

export interface Setting {
  crop: Crop;
  board: Board;
}

/** Gives nothing where the constraint is not quite a rule of ours. A cell in the margin comes out as -1. */
type Reader = (constraint: MakerConstraint, setting: Setting) => Rule[] | undefined;

const cellsIn = ({ crop }: Setting, cells: number[]): Cell[] => cells.map((cell) => inCrop(crop, cell) ?? -1);

/** From row and column 0 of the canvas. */
const cellOn = ({ crop }: Setting, row: number, col: number): Cell =>
  cellAt(crop, row + 1 - crop.top, col + 1 - crop.left) ?? -1;

const made = (kind: Clue['kind'], cells: Cell[], typed: string, { board }: Setting) =>
  ({ kind, ...kindOf({ kind }).form.make(cells, typed, board) }) as Clue;

const onCells =
  (kind: Clue['kind']): Reader =>
  ({ cells }, setting) =>
    cells.length ? [made(kind, cellsIn(setting, cells), '', setting)] : [];

/** For a rule that goes by the rows, columns or edges of the whole canvas, which a margin would shift. */
const wholeCanvas =
  (read: Reader): Reader =>
  (constraint, setting) => {
    const { rows, cols, canvas } = setting.crop;
    return rows === canvas.rows && cols === canvas.cols ? read(constraint, setting) : undefined;
  };

const toggle = (kind: Clue['kind'], suits?: (board: Board) => boolean): Reader =>
  wholeCanvas((_, setting) => ((suits?.(setting.board) ?? true) ? [made(kind, [], '', setting)] : undefined));

const isSquare = ({ rows, cols }: Board): boolean => rows === cols;

const hasEvenRegions = ({ regions }: Board): boolean =>
  unique(regions.map(({ length }) => length)).length === 1;

/** A line of fewer than `least` cells says nothing. */
const linesOf = (kind: Clue['kind'], lines: number[][], setting: Setting, least = 2, typed = '') =>
  lines
    .filter(({ length }) => length >= least)
    .map((cells) => made(kind, cellsIn(setting, cells), typed, setting));

const onLines =
  (kind: Clue['kind'], least?: number): Reader =>
  ({ lines }, setting) =>
    linesOf(kind, cellLists(lines), setting, least);

/** Strokes that share a cell are one figure. A stroke that is a figure by itself stays as it was drawn. */
function figuresIn({ lines }: MakerConstraint): number[][] {
  const strokes = cellLists(lines);
  return walksOver(strokes).map((walk) => {
    const cells = new Set(walk);
    const [first, second] = strokes.filter((stroke) => stroke.length > 1 && cells.has(stroke[0]));
    return second ? walk : first;
  });
}

const regionSums: Reader = (constraint, setting) =>
  figuresIn(constraint).map((figure) => {
    const line: Clue = { kind: 'region-sum', cells: cellsIn(setting, figure) };
    if (constraint.singleRegionTotals) return { ...line, parts: 'boxes' };
    return goesBack(figure) ? { ...line, parts: 'branches' } : line;
  });

/** Each row of the canvas numbers the edges at its cells' left, then those below them. */
export function edgeCells(setting: Setting, edge: number): Cell[] {
  const { cols } = setting.crop.canvas;
  const [row, place] = [Math.floor(edge / (2 * cols)), edge % (2 * cols)];
  return place < cols
    ? [cellOn(setting, row, place - 1), cellOn(setting, row, place)]
    : [cellOn(setting, row, place - cols), cellOn(setting, row + 1, place - cols)];
}

const onEdges =
  (kind: 'difference' | 'ratio'): Reader =>
  ({ clues }, setting) =>
    clues.map(({ edge, value }) => made(kind, edgeCells(setting, edge), String(value ?? ''), setting));

/** Only an X and a V are sums. */
const xvSums: Reader = ({ clues }, setting) =>
  clues.map(({ edge, value }) => ({
    kind: 'xv',
    cells: edgeCells(setting, edge),
    ...((value === 5 || value === 10) && { value }),
  }));

/** Outer cells number a canvas with one more square on each side. A diagonal of 1 rises to the right. */
const outside =
  (kind: Clue['kind'], maySlant = false): Reader =>
  ({ clues }, setting) => {
    const { rows, cols } = setting.crop.canvas;
    const inwards = (place: number, count: number) => (place < 0 ? 1 : place >= count ? -1 : 0);
    return clues.map(({ outerCell, value, diagonal }) => {
      const [row, col] = [Math.floor(outerCell / (cols + 2)) - 1, (outerCell % (cols + 2)) - 1];
      const straight = [inwards(row, rows), inwards(col, cols)];
      const [down, right] =
        maySlant && diagonal
          ? [straight[0] || -diagonal * straight[1], straight[1] || -diagonal * straight[0]]
          : straight;
      const first = cellOn(setting, row + down, col + right);
      const cells = first < 0 || !(down || right) ? [-1] : rayFrom(setting.board, first, down, right);
      return { kind, cells, ...((value ?? '') !== '' && { value: Number(value) }) } as Clue;
    });
  };

/** SudokuMaker's sandwich has both crusts, once each. */
const sandwiches: Reader = (constraint, setting) => {
  const rules = outside('sandwich')(constraint, setting);
  return rules?.every((rule) => 'cells' in rule && isFullHouse(setting.board, rule.cells))
    ? rules
    : undefined;
};

/** One on the border of the canvas has fewer than four cells. */
const quadruples: Reader = ({ clues }, setting) =>
  clues.map(({ corner, digits }) => {
    const { rows, cols } = setting.crop.canvas;
    const round = (line: number, count: number) => [line - 1, line].filter((n) => n >= 0 && n < count);
    const cells = round(Math.floor(corner / (cols + 1)), rows).flatMap((row) =>
      round(corner % (cols + 1), cols).map((col) => cellOn(setting, row, col)),
    );
    return { kind: 'quadruple', cells, digits };
  });

/** A pill is read in reading order, however its cells are listed. Each arrow starts in it. */
const arrows: Reader = ({ bulbsWithArrows }, setting) =>
  bulbsWithArrows.flatMap(({ bulbCells, arrows: shafts }) => {
    const circle = ascending(cellsIn(setting, bulbCells));
    return (shafts.length ? shafts : [[]]).map((shaft) => ({
      kind: 'arrow' as const,
      circle,
      cells: cellsIn(setting, shaft.slice(1)),
    }));
  });

export const isLight = ({ value }: MakerConstraint['cages'][number]): boolean =>
  isFogCage({ value: String(value) });

/** A sum of 0 is none. */
const killers: Reader = ({ cages }, setting) => {
  const drawn = cages.filter((cage) => cage.cells.length && !isLight(cage));
  if (!drawn.every(({ value }) => /^\d*$/.test(String(value ?? '')))) return undefined;
  return drawn.map(({ cells, value }) => ({
    kind: 'killer',
    cells: cellsIn(setting, cells),
    sum: Number(value) || undefined,
  }));
};

/** Each group is some cells that hold one digit. */
const clones: Reader = ({ groups }, setting) =>
  cellLists(groups)
    .map((cells) => unique(cellsIn(setting, cells)))
    .filter(({ length }) => length > 1)
    .map((cells) => ({ kind: 'clone', groups: cells.map((cell) => [cell]) }));

/** Its groups of digits are bit sets. Those of a line that we have by name make it that line. */
const groupLines: Reader = ({ groups, lines }, setting) => {
  const { digits } = setting.board;
  const classes = shaped(Numbers, groups).map((set) => digits.filter((digit) => (set >> digit) & 1));
  if (classes.length > digits.length) return undefined;
  const keyOf = (sets: number[][]) => sets.map(String).sort().join(' ');
  const by = (count: number, classOf: (digit: number) => number) =>
    keyOf(range(count).map((n) => digits.filter((digit) => classOf(digit) === n)));
  const named: [Clue['kind'], string][] = [
    ['entropic', keyOf(thirdsOf(setting.board))],
    ['modular', by(3, (digit) => digit % 3)],
    ['parity-line', by(2, (digit) => digit % 2)],
  ];
  const [kind] = named.find(([, key]) => key === keyOf(classes)) ?? [];
  return linesOf(kind ?? 'entropic', cellLists(lines), setting).map((line) =>
    kind ? line : { ...line, classes },
  );
};

/** The negative rules of 15 and of 200 to 202 depend on one another, and are read apart. */
export const READERS = new Map<number, Reader>([
  [10, toggle('falling-diagonal', isSquare)],
  [11, toggle('rising-diagonal', isSquare)],
  [12, toggle('anti-king')],
  [13, toggle('anti-knight')],
  [14, toggle('disjoint-groups', hasEvenRegions)],
  [15, wholeCanvas(() => [])],
  [100, onCells('even')],
  [101, onCells('odd')],
  [102, onCells('maximum')],
  [103, onCells('minimum')],
  [200, onEdges('difference')],
  [201, onEdges('ratio')],
  [202, xvSums],
  [
    300,
    ({ slow, thermometers }, setting) =>
      linesOf(slow ? 'slow-thermometer' : 'thermometer', thermometers, setting),
  ],
  [301, killers],
  [302, clones],
  [303, quadruples],
  [305, onCells('extra-region')],
  [306, onCells('counting-circles')],
  [400, (constraint, setting) => linesOf('renban', figuresIn(constraint), setting)],
  [
    401,
    ({ lines, minDifference }, setting) =>
      linesOf('whispers', cellLists(lines), setting, 2, String(minDifference ?? '')),
  ],
  [402, onLines('palindrome')],
  [403, onLines('between')],
  [404, regionSums],
  [406, groupLines],
  [407, onLines('lockout')],
  [408, arrows],
  [409, onLines('double-arrow', 3)],
  [500, outside('little-killer', true)],
  [501, sandwiches],
  [502, outside('x-sum', true)],
  [503, outside('skyscraper')],
  [504, outside('numbered-room')],
  [600, wholeCanvas(onCells('row-indexer'))],
  [601, wholeCanvas(onCells('column-indexer'))],
]);
