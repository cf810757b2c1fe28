import * as v from 'valibot';
import { cellNames, type Board, type Cell } from '../grid/board';
import { adjacentPairs, groupedBy, total, unique } from '../util/lists';
import { listed, namedCells } from './parts/cell-names';
import { equalTotals } from './parts/constraints';
import { runsInView } from './parts/fog';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { isClosed, line, type OnCells } from './parts/forms';
import { CellsSchema, clueKind, type Form, type OpenRulesCodec } from './parts/kind';
import { stroke } from './parts/pictures';
import { goesBack, walksOver } from './parts/walks';
import { NOT_A_SUM } from './parts/wording';

const PARTS = ['branches', 'boxes'] as const;

interface RegionSum extends OnCells {
  /** One part is all that hangs together within a box, on a line that branches; or all that lies in a box. */
  parts?: (typeof PARTS)[number];
}

const form: Form<RegionSum> = {
  ...line(),
  fields: { cells: CellsSchema, parts: v.optional(v.picklist(PARTS)) },
  normal: (rule) => ({ ...line().normal(rule), ...(rule.parts && { parts: rule.parts }) }),
};

const boxOf = (board: Board, cell: Cell): number =>
  board.regions.findIndex((region) => region.includes(cell));

/** The line, cut wherever it crosses into another box. */
function segmentsOf(cells: readonly Cell[], board: Board): Cell[][] {
  const segments: Cell[][] = [];
  for (const cell of isClosed(cells) ? cells.slice(0, -1) : cells) {
    const last = segments.at(-1);
    if (last && boxOf(board, last[0]) === boxOf(board, cell)) last.push(cell);
    else segments.push([cell]);
  }
  const last = segments[segments.length - 1];
  const wraps = isClosed(cells) && segments.length > 1 && boxOf(board, last[0]) === boxOf(board, cells[0]);
  return wraps ? [[...last, ...segments[0]], ...segments.slice(1, -1)] : segments;
}

function partsOf({ cells, parts }: RegionSum, board: Board): Cell[][] {
  if (!parts) return segmentsOf(cells, board);
  const all = unique(cells);
  if (parts === 'boxes') return groupedBy(all, (cell) => boxOf(board, cell));
  const joined = walksOver(adjacentPairs(cells).filter(([a, b]) => boxOf(board, a) === boxOf(board, b))).map(
    unique,
  );
  return [...joined, ...all.filter((cell) => !joined.flat().includes(cell)).map((cell) => [cell])];
}

/** A cell that is listed twice counts twice. */
const partsKey = (parts: Cell[][]): string =>
  String(parts.map((cells) => cells.toSorted((a, b) => a - b).join(' ')).sort());

const openRulesCodec: OpenRulesCodec<RegionSum> = {
  read: [
    openRules.reader(
      ['region-sum'],
      (board) => ({
        cells: v.pipe(namedCells(board), v.nonEmpty()),
        segments: v.array(namedCells(board)),
        loop: openRules.Flag,
        combine: openRules.Flag,
      }),
      ({ cells, segments, loop, combine }, board): RegionSum[] => {
        // Before `loop` came in, only its segments told that a line is closed.
        const rule = (loop === undefined ? [false, true] : [loop])
          .map((closed) => openRules.closing({ cells, loop: closed }))
          .find((each) => partsKey(partsOf(each, board)) === partsKey(segments));
        if (!rule || (combine && goesBack(rule.cells))) return [];
        return [combine ? { ...rule, parts: 'boxes' } : rule];
      },
    ),
  ],
  write(rule, board) {
    const parts = partsOf(rule, board);
    const names = parts.map((part) => cellNames(board, part));
    const closed = isClosed(rule.cells);
    const cells = closed ? rule.cells.slice(0, -1) : rule.cells;
    // The library's line has no branches, and lies wholly in boxes.
    const unboxed = cells.some((cell) => boxOf(board, cell) < 0) && !goesBack(rule.cells);
    if (!rule.parts && !unboxed)
      return [{ kind: 'region-sum', cells, parameters: { segments: names, loop: closed || undefined } }];
    return [
      parts.length > 1 ? { kind: 'equal-sums', parameters: { groups: names } } : openRules.decoration(cells),
    ];
  },
};

export const regionSum = clueKind({
  kind: 'region-sum',
  name: 'Region sum line',
  look: 'blue',
  form,
  added: [{ version: 3, when: ({ parts }) => !!parts }],
  text(rules, board) {
    const starts = rules.filter(({ parts }) => parts === 'boxes').map(({ cells }) => cells[0]);
    const which = starts.length < rules.length ? `the line from ${listed(board, starts)}` : 'a line';
    const together = starts.length ? ` All that ${which} has in one box is one part.` : '';
    return `Box borders cut a region sum line into parts, which all have the same sum.${together}`;
  },
  holds: (rule, grid, board) =>
    unique(partsOf(rule, board).map((part) => total(part.map((cell) => grid[cell])))).length === 1,
  constraints: (rule, board) => equalTotals(board, partsOf(rule, board)),
  picture: ({ cells }, board) => [stroke(board, cells, '#2ecbff')],
  inView(rule, { board, isLit }) {
    if (rule.cells.every(isLit)) return [rule];
    const segments = rule.parts ? [] : segmentsOf(rule.cells, board);
    return runsInView(segments, (cells) => cells.every(isLit)).map((run) => ({ cells: run.flat() }));
  },
  terms: { names: { 'region-sum': 'region sums?|equal sum(?= lines?)' } },
  wording: () => ({
    names: ['region-sum'],
    figure: 'line',
    says: ['same sum box|segment'],
    details: [
      '?repeat',
      'segment box divide|divides|split|splits|cut',
      'through box multiple|several|more|other',
      'segment separately|individually|independently',
    ],
    also: 'size through segment n borders boundaries other exists same sum once more',
    against: ['different sum segment -same'],
    instead: NOT_A_SUM,
  }),
  openRules: openRulesCodec,
  fpuzzles: fpuzzles.onlyWhere(
    fpuzzles.addOn(fpuzzles.linesKey('regionsumline')),
    ({ parts }: RegionSum) => !parts,
  ),
  sudokuMaker: {
    type: 404,
    read: (source) =>
      sudokuMaker.joinedLinesIn(source).map(({ cells }): RegionSum => {
        if (sudokuMaker.isOn(source, 'singleRegionTotals')) return { cells, parts: 'boxes' };
        return goesBack(cells) ? { cells, parts: 'branches' } : { cells };
      }),
  },
});
