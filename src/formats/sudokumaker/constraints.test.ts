import { expect, test } from 'vitest';
import { sudokuBoard } from '../../grid/board';
import { kindOf } from '../../kinds/registry';
import { followingMarks } from '../../puzzle/clues';
import { rulesText } from '../../puzzle/rules-text';
import { range } from '../../util/lists';
import { readPuzzle } from '../read';
import { writePuzzle } from '../write';

const regions = range(81).map((cell) => sudokuBoard().regions.findIndex((box) => box.includes(cell)));

const open = (puzzle) => readPuzzle(JSON.stringify({ puzzle })).puzzle;

const read = (...constraints) =>
  open({ cells: range(81).map(() => ({})), constraints: [{ type: 1, regions }, ...constraints] });

const sumsOf = ({ rules: [rule], board }) =>
  kindOf(rule)
    .constraints(rule, board)
    .map(({ reason }) => reason());

test.each([
  [{ type: 302, groups: [[0, 40, 80], [5]] }, [{ kind: 'clone', groups: [[0], [40], [80]] }]],
  [{ type: 306, cells: [4, 0] }, [{ kind: 'counting-circles', cells: [0, 4] }]],
  [{ type: 303, clues: [{ corner: 1, digits: [4] }] }, [{ kind: 'quadruple', cells: [0, 1], digits: [4] }]],
  [{ type: 202, clues: [{ edge: 1, value: 0 }] }, [{ kind: 'xv', cells: [0, 1] }]],
  [{ type: 409, lines: [[0, 1]] }, []],
  [
    {
      type: 400,
      lines: [
        [0, 1],
        [2, 1],
        [7, 8],
      ],
    },
    [
      { kind: 'renban', cells: [0, 1, 2] },
      { kind: 'renban', cells: [7, 8] },
    ],
  ],
  [
    {
      type: 400,
      lines: [
        [0, 1, 2],
        [1, 10],
      ],
    },
    [{ kind: 'renban', cells: [0, 1, 2, 1, 10] }],
  ],
  [
    {
      type: 404,
      lines: [
        [2, 3],
        [3, 4],
      ],
    },
    [{ kind: 'region-sum', cells: [2, 3, 4] }],
  ],
  [
    { type: 406, lines: [[0, 1]], groups: [30, 960] },
    [
      {
        kind: 'entropic',
        cells: [0, 1],
        classes: [
          [1, 2, 3, 4],
          [6, 7, 8, 9],
        ],
      },
    ],
  ],
  [{ type: 406, lines: [[0, 1]], groups: [896, 14, 112] }, [{ kind: 'entropic', cells: [0, 1] }]],
  [
    { type: 408, bulbsWithArrows: [{ bulbCells: [9, 0], arrows: [[9, 10, 11]] }] },
    [{ kind: 'arrow', circle: [0, 9], cells: [10, 11] }],
  ],
  [
    { type: 503, clues: [{ outerCell: 1, value: 2, diagonal: 1 }] },
    [{ kind: 'skyscraper', cells: range(9).map((row) => row * 9), value: 2 }],
  ],
])('reads %j, and every export gives it back', (constraint, rules) => {
  const puzzle = read(constraint);
  expect([puzzle.rules, puzzle.unread]).toEqual([rules, undefined]);
  for (const format of ['open-rules', 'fpuzzles', 'sudokupad', 'share'])
    expect(readPuzzle(writePuzzle(puzzle, format)).puzzle).toEqual(puzzle);
});

test('a region sum line counts a branch once, and two visits to a box as one only if it says so', () => {
  expect(
    sumsOf(
      read({
        type: 404,
        lines: [
          [2, 3, 4],
          [3, 12],
        ],
      }),
    ),
  ).toEqual(['r1c5 + r1c4 + r2c4 equals r1c3']);
  const lines = [[2, 3, 12, 11]];
  expect(sumsOf(read({ type: 404, lines }))).toContain('r2c3 equals r1c3');
  const together = read({ type: 404, lines, singleRegionTotals: true });
  expect(sumsOf(together)).toEqual(['r1c4 + r2c4 equals r1c3 + r2c3']);
  expect(writePuzzle(together, 'open-rules')).toContain(
    'equal-sums groups [["r1c3","r2c3"],["r1c4","r2c4"]]',
  );
});

test('a digit in none of a line’s groups is not on it', () => {
  const { rules, board } = read({ type: 406, lines: [[0, 1]], groups: [30, 960] });
  const holds = (...digits) => kindOf(rules[0]).holds(rules[0], digits, board);
  expect([holds(1, 6), holds(1, 4), holds(5, 6)]).toEqual([true, false, false]);
});

const white = (value, more) => ({ type: 200, clues: [{ edge: 1, value }], ...more });
const black = (value, more) => ({ type: 201, clues: [{ edge: 1, value }], ...more });

test.each([
  [{ type: 15 }, white(1), true],
  [{ type: 15 }, white(2), false],
  [{ type: 15 }, black(2, { overrideNegativeDifferences: true }), true],
  [{ type: 15 }, black(2, { overrideNegativeDifferences: false }), false],
  [{ type: 15 }, black(3, { overrideNegativeDifferences: true }), false],
  [{ type: 200, negative: [4] }, black(3, { overrideNegativeDifferences: true }), true],
  [{ type: 201, negative: [2] }, white(1, { overrideNegativeRatios: true }), true],
  [{ type: 201, negative: [2] }, white(1, { overrideNegativeRatios: false }), false],
  [{ type: 201, negative: [2] }, black(2), false],
  [{ type: 202, negative: [5] }, { type: 202, clues: [{ edge: 1, value: 10 }] }, false],
])('whether %j is lifted by %j', (negative, dots, lifted) => {
  expect(read(negative, dots).rules[0].except).toEqual(lifted ? [[0, 1]] : []);
});

test('where a black dot lifts nothing, the rules say so, and an edit keeps it so', () => {
  const puzzle = read(
    { type: 200, clues: [{ edge: 5, value: 1 }], negative: [1] },
    black(2, { overrideNegativeDifferences: false }),
  );
  expect(rulesText(puzzle).map(({ text }) => text)).toContainEqual(
    expect.stringContaining('unless a white dot'),
  );
  expect(followingMarks(puzzle)).toEqual(puzzle.rules);
});

test.each([
  [{ type: 407, lines: [[0, 1, 2]], solverIgnored: true }, 'lockout line clues, which the setter left out'],
  [white(1, { solverIgnored: true }), 'white dot clues, which the setter left out'],
  [
    { type: 408, bulbsWithArrows: [{ bulbCells: [0, 1, 2, 3], arrows: [[3, 4]] }, { bulbCells: [9] }] },
    'arrow',
  ],
  [{ type: 406, lines: [[0, 1]], groups: [6, 12] }, 'digit-group lines'],
  [{ type: 301, cages: [{ cells: [0, 1], value: 'x' }] }, 'killer cage'],
])('%j is drawn and named, and not enforced', (constraint, name) => {
  const { rules, unread, drawings } = read(constraint);
  expect([rules, unread]).toEqual([[], [expect.stringContaining(name)]]);
  expect(drawings).not.toHaveLength(0);
});

test('a rule that counts from the edge of the canvas, or lies in its margin, is named as unread', () => {
  const inner = (cell) => cell % 11 > 0 && cell % 11 < 10 && cell > 11 && cell < 110;
  const boxes = range(121).map((cell) =>
    inner(cell) ? regions[(Math.floor(cell / 11) - 1) * 9 + (cell % 11) - 1] : -1,
  );
  const { rules, unread } = open({
    type: 'custom',
    width: 11,
    height: 11,
    cells: range(121).map(() => ({})),
    constraints: [
      { type: 1, regions: boxes },
      { type: 601, cells: [12] },
      { type: 302, groups: [[0, 1]] },
    ],
  });
  expect([rules, unread]).toEqual([[], [expect.stringContaining('column indexer'), 'some clone clues']]);
});

test('a cage labelled foglight is fog, and is not drawn', () => {
  const puzzle = read({ type: 2001, cages: [{ cells: [40, 3], value: 'foglight' }] });
  expect([puzzle.fog, puzzle.drawings]).toEqual([{ lit: [3, 40] }, undefined]);
});
