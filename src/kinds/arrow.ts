import * as v from 'valibot';
import { weighted, weightedSum } from '../constraints/constraint';
import { cellNames, colOf, rowOf, type Board, type Cell } from '../grid/board';
import { middleOf, towards, type Glyph } from '../grid/glyph';
import { ascending, total, unique } from '../util/lists';
import { added, capitalNames, listed, namedCells } from './parts/cell-names';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { directedLine } from './parts/forms';
import { CellsSchema, clueKind, type Form } from './parts/kind';
import { circle, DARK_GREY, hollow, stroke } from './parts/pictures';
import { plainLine } from './parts/walks';
import { NOT_A_SUM } from './parts/wording';

interface Arrow {
  /** In reading order. More than one cell is a pill, which spells a number. */
  circle: Cell[];
  /** From the circle to the tip, without the circle. An arrow that has none forbids nothing. */
  cells: Cell[];
}

const LONGEST_PILL = 3;

/** The circle's cells, in the order that leads to the shaft. */
function leadingOut(rule: Arrow, board: Board): Cell[] {
  const tail = middleOf(board, rule.cells[0] ?? rule.circle[0]);
  const distance = (cell: Cell) =>
    Math.hypot(middleOf(board, cell).x - tail.x, middleOf(board, cell).y - tail.y);
  return rule.circle.toSorted((a, b) => distance(b) - distance(a));
}

const shaftOf = (rule: Arrow, board: Board): Cell[] => [...leadingOut(rule, board).slice(-1), ...rule.cells];

const form: Form<Arrow> = {
  gesture: 'path',
  fields: { circle: CellsSchema, cells: CellsSchema },
  typing: {
    label: 'Cells in the circle',
    length: () => 1,
    usual: () => '1',
    of: (rule) => String(rule.circle.length),
  },
  make: (cells, typed) => ({
    circle: ascending(cells.slice(0, Number(typed || 1))),
    cells: cells.slice(Number(typed || 1)),
  }),
  cellsOf: (rule, board) => [...leadingOut(rule, board), ...rule.cells],
  fault: (rule, board) =>
    rule.circle.length < 1 || rule.circle.length > LONGEST_PILL
      ? `Its circle takes from 1 to ${LONGEST_PILL} cells.`
      : directedLine(0).fault(rule, board),
  normal: (rule) => ({ circle: rule.circle, cells: rule.cells }),
};

function picture(rule: Arrow, board: Board): Glyph[] {
  const span = (lineOf: typeof rowOf) => unique(rule.circle.map((cell) => lineOf(board, cell))).length - 0.18;
  const pill = circle(middleOf(board, ...rule.circle), 0, {
    ...hollow(DARK_GREY),
    width: span(colOf),
    height: span(rowOf),
  });
  if (!rule.cells.length) return [pill];
  const shaft = stroke(board, shaftOf(rule, board), DARK_GREY, 0.06);
  const [start, second] = shaft.points;
  const [beforeTip, tip] = shaft.points.slice(-2);
  const points = [towards(start, second, 0.41), ...shaft.points.slice(1, -1), towards(tip, beforeTip, -0.12)];
  return [{ ...shaft, points, head: 0.24 }, pill];
}

const Bulbs = v.array(
  v.object({ bulbCells: sudokuMaker.Numbers, arrows: v.optional(v.array(sudokuMaker.Numbers), []) }),
);

/** Both editors list a circle, in any order, with the lines that start in it. */
const arrowsFrom = (circled: Cell[], lines: Cell[][]): Arrow[] =>
  (lines.length ? lines : [[]]).map((line) => ({ circle: ascending(circled), cells: line.slice(1) }));

export const arrow = clueKind({
  kind: 'arrow',
  name: 'Arrow',
  look: 'grey, from a circle',
  form,
  text(rules) {
    const pills = rules.some((rule) => rule.circle.length > 1)
      ? ', or to the number in its pill, read across or down'
      : '';
    return `The digits along an arrow add up to the digit in its circle${pills}. They may repeat, where the other rules allow.`;
  },
  holds: (rule, grid) =>
    !rule.cells.length ||
    total(rule.cells.map((cell) => grid[cell])) ===
      rule.circle.reduce((number, cell) => 10 * number + grid[cell], 0),
  constraints(rule, board) {
    if (!rule.cells.length) return [];
    const places = rule.circle.map((cell, i): [Cell, number] => [
      cell,
      -(10 ** (rule.circle.length - 1 - i)),
    ]);
    const reason = () =>
      `${added(board, rule.cells)} equals ${places.length > 1 ? 'the number in ' : ''}${listed(board, rule.circle)}`;
    return [weightedSum([...weighted(rule.cells, 1), ...places], 0, reason)];
  },
  picture,
  wording: () => ({
    names: ['arrow'],
    figure: 'arrow',
    says: ['sum circle|bulb'],
    details: ['?repeat', 'pill circle'],
    also: 'line shaft stem body adjacent base pill same',
    instead: NOT_A_SUM,
  }),
  openRules: {
    read: [
      openRules.reader(
        ['arrow'],
        (board) => ({ cells: namedCells(board), bulb: namedCells(board), partial: openRules.Flag }),
        ({ cells, bulb, partial }) => (partial ? [] : [{ circle: bulb, cells }]),
      ),
    ],
    write: (rule, board) => [
      rule.cells.length
        ? { kind: 'arrow', cells: rule.cells, parameters: { bulb: cellNames(board, rule.circle) } }
        : openRules.decoration(rule.circle),
    ],
  },
  fpuzzles: fpuzzles.entriesKey(
    'arrow',
    (board) => v.object({ cells: namedCells(board), lines: v.array(namedCells(board)) }),
    ({ cells, lines }) =>
      arrowsFrom(
        cells,
        lines.filter(({ length }) => length > 1),
      ),
    (rule, board) => ({
      cells: capitalNames(board, rule.circle),
      lines: rule.cells.length ? [capitalNames(board, shaftOf(rule, board))] : [],
    }),
  ),
  sudokuMaker: {
    type: 408,
    read: ({ field, cells }) =>
      field('bulbsWithArrows', v.optional(Bulbs, [])).flatMap(({ bulbCells, arrows }) =>
        arrowsFrom(cells(bulbCells), arrows.map(cells)),
      ),
  },
  generated: { order: 2, place: plainLine },
});
