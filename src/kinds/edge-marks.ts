import * as v from 'valibot';
import { pair, type Constraint } from '../constraints/constraint';
import { cellName, type Board } from '../grid/board';
import { middleOf } from '../grid/glyph';
import { allOf } from '../util/words';
import { DIFFERENCE, eachPair, RATIO, SUM, type Relation } from './parts/constraints';
import { fpuzzles, openRules, sudokuMaker } from './parts/formats';
import { clued, clueText, directedEdge, edge, type Clued } from './parts/forms';
import { clueKind, type ClueKind } from './parts/kind';
import { chevron, circle, INK, PAPER, SMALL_PRINT, writing } from './parts/pictures';
import { twoNeighbours } from './parts/walks';
import { NOT_A_SUM, numeralOf } from './parts/wording';

const related =
  (relation: Relation) =>
  ({ cells, value }: Clued, board: Board): Constraint[] =>
    value === undefined ? [] : eachPair(board, [cells], relation.test(value), relation.phrase(value));

const unlessNumbered = (rules: readonly Clued[], usual: number, otherwise: string): string =>
  rules.every(({ value }) => value === usual) ? '' : `, or ${otherwise}`;

/** What the two colours of dot share. The `usual` number is left unwritten. */
function dot(relation: Relation, usual: number, colour: 'white' | 'black') {
  const [fill, ink] = colour === 'white' ? [PAPER, INK] : [INK, PAPER];
  const general = openRules.pairLine(relation.op);
  return {
    look: '',
    constraints: related(relation),
    picture(rule, board) {
      const at = middleOf(board, ...rule.cells);
      const text = rule.value === usual ? '' : clueText(rule);
      return [
        circle(at, text ? 0.36 : 0.28, { fill, outline: INK, outlineWidth: 0.025, over: true }),
        ...writing(at, text, SMALL_PRINT, ink),
      ];
    },
    openRules: {
      ...general,
      write: (rule, board) =>
        rule.value === usual
          ? [{ kind: 'kropki', cells: rule.cells, word: colour }]
          : general.write(rule, board),
    },
    fpuzzles: fpuzzles.entriesKey(
      relation.op,
      fpuzzles.cellsEntry,
      ({ cells, value }): Clued[] => [{ cells, ...fpuzzles.clueIn(value, usual) }],
      (rule, board) => ({
        ...fpuzzles.writeCells(rule, board),
        ...(rule.value !== usual && { value: clueText(rule) }),
      }),
    ),
  } satisfies Partial<ClueKind<string, Clued>>;
}

export const difference = clueKind({
  kind: 'difference',
  name: 'White dot',
  ...dot(DIFFERENCE, 1, 'white'),
  form: clued(edge, { label: 'Difference', least: 0, most: 9 }, '1'),
  text: (rules) =>
    `Digits with a white dot between them are consecutive${unlessNumbered(rules, 1, 'differ by the number in it')}.`,
  holds: ({ cells: [a, b], value }, grid) => value === undefined || Math.abs(grid[a] - grid[b]) === value,
  terms: { names: { kropki: 'kropkis?' } },
  wording: ({ value }) => ({
    names: value === 1 ? ['kropki'] : [],
    figure: 'dot circle kropki',
    colours: ['white'],
    says: [
      `differ ${value}`,
      'differ',
      ...(value === 1 ? ['consecutive', '1 greater other', 'dot|circle 1'] : []),
    ],
    also: 'adjacent other clue between',
    instead: ['sum|product', 'at-least|at-most', 'odd|even|parity', 'greater|less -1'],
    against: value === 1 ? ['differ # -1 -consecutive', 'double|ratio -consecutive -differ'] : [],
  }),
  sudokuMaker: sudokuMaker.clues(200, 'edge', 1),
  generated: { order: 5, place: twoNeighbours },
});

export const ratio = clueKind({
  kind: 'ratio',
  name: 'Black dot',
  ...dot(RATIO, 2, 'black'),
  form: clued(edge, { label: 'Ratio', least: 1, most: 9 }, '2'),
  text: (rules) =>
    `Of two digits with a black dot between them, one is double the other${unlessNumbered(rules, 2, 'as many times the other as the dot says')}.`,
  holds: ({ cells: [a, b], value }, grid) =>
    value === undefined || grid[a] * value === grid[b] || grid[b] * value === grid[a],
  wording: ({ value }) => ({
    names: value === 2 ? ['kropki'] : [],
    figure: 'dot circle kropki',
    colours: ['black'],
    says: [
      `1:${value}`,
      `ratio ${value}`,
      'ratio',
      `${value} times other`,
      ...(value === 2 ? ['double'] : []),
    ],
    also: 'adjacent other clue between',
    instead: ['sum|product', 'odd|even|parity'],
    against:
      value === 2
        ? ['!double', 'ratio # -1:2 -double', 'consecutive|differ -double -ratio -1:2', 'at-least|at-most']
        : [],
  }),
  sudokuMaker: sudokuMaker.clues(201, 'edge', 2),
  generated: { order: 6, place: twoNeighbours },
});

const NUMERALS = new Map([
  [5, 'V'],
  [10, 'X'],
  [15, 'XV'],
]);

const sumText = (rule: Clued): string => NUMERALS.get(rule.value ?? 0) ?? clueText(rule);

const xvKey = fpuzzles.entriesKey(
  'xv',
  fpuzzles.cellsEntry,
  ({ cells, value }): Clued[] => {
    const [sum] = [...NUMERALS].find(([, numeral]) => numeral === value.toUpperCase()) ?? [];
    return [sum ? { cells, value: sum } : { cells, label: value }];
  },
  (rule, board) => ({ ...fpuzzles.writeCells(rule, board), value: sumText(rule) }),
);

export const xv = clueKind({
  kind: 'xv',
  name: 'XV sum',
  look: '',
  form: clued(edge, { label: 'Sum', least: 2, most: 18 }, '10'),
  alsoUsual: ['5'],
  text(rules) {
    const meanings = [...NUMERALS]
      .filter(([sum]) => rules.some(({ value }) => value === sum))
      .map(([sum, numeral]) => `${numeral} is ${sum}`);
    return `Two digits add up to the number between them${meanings.length ? `: ${allOf(meanings)}` : ''}.`;
  },
  holds: ({ cells: [a, b], value }, grid) => value === undefined || grid[a] + grid[b] === value,
  constraints: related(SUM),
  picture(rule, board) {
    const at = middleOf(board, ...rule.cells);
    return [circle(at, 0.34, { fill: PAPER, over: true }), ...writing(at, sumText(rule), 0.34)];
  },
  terms: { names: { xv: 'x ?/? ?vs?' } },
  wording: ({ value = 0 }) => ({
    names: value === 5 || value === 10 ? ['xv'] : [],
    figure: `${numeralOf(value) ?? ''} dot circle`,
    says: [`sum ${value}`, `${numeralOf(value)} ${value}`, 'sum dot|circle'],
    also: 'adjacent clue between sign letter roman',
    instead: NOT_A_SUM,
    against: [`sum # -${value} -dot -circle`],
  }),
  openRules: openRules.pairLine(SUM.op),
  fpuzzles: fpuzzles.onlyWhere(xvKey, ({ value = 5 }) => value === 5 || value === 10),
  sudokuMaker: {
    type: 202,
    // Only an X and a V are sums.
    read: (source) =>
      source
        .clues('edge')
        .map(({ cells, value }) => (value === 5 || value === 10 ? { cells, value } : { cells })),
  },
  generated: { order: 7, place: twoNeighbours },
});

/** The smaller cell comes first. */
export const greaterThan = clueKind({
  kind: 'greater-than',
  name: 'Greater-than sign',
  look: '',
  form: directedEdge,
  help: 'drag from the greater cell to the smaller',
  spoken: ({ cells: [small, large] }, cell, board) =>
    cell === small ? `less than ${cellName(board, large)}` : `greater than ${cellName(board, small)}`,
  text: () => 'A sign between two cells points at the smaller digit.',
  holds: ({ cells: [a, b] }, grid) => grid[a] < grid[b],
  constraints: ({ cells: [small, large] }, board) => [
    pair(
      small,
      large,
      (a, b) => a < b,
      () => `${cellName(board, large)} is greater than ${cellName(board, small)}`,
    ),
  ],
  picture: ({ cells }, board) => [
    circle(middleOf(board, ...cells), 0.3, { fill: PAPER, over: true }),
    { ...chevron(middleOf(board, ...cells), middleOf(board, cells[0]), 0.12, INK), over: true },
  ],
  terms: { names: { inequality: 'inequalit(?:y|ies)|greater than(?= signs?| symbols?| sudoku| rules?)' } },
  wording: () => ({
    names: ['inequality'],
    figure: 'sign arrow inequality',
    says: ['point less -greater', 'inequality less|greater', 'open greater', 'inequality digit'],
    against: ['point greater -less -open'],
    also: 'adjacent between point end towards right exists 1 appear',
  }),
  openRules: {
    read: [
      openRules.cellsReader(['pair'], { op: v.string() }, ({ cells, op }) =>
        op === 'less' ? [{ cells }] : [],
      ),
      openRules.cellsReader(
        ['pair'],
        { relation: openRules.WrittenRelation },
        ({ cells, relation: { op } }) => (op === 'less' ? [{ cells }] : []),
      ),
    ],
    write: ({ cells }) => [{ kind: 'pair', cells, word: 'less' }],
  },
  fpuzzles: null,
});
