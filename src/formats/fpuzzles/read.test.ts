import { describe, expect, test } from 'vitest';
import { sudokuBoard } from '../../grid/board';
import { emptyGrid, fpuzzlesLink } from '../../testing/links';
import { unreadOf } from '../../drawings/motifs';
import { readPuzzle } from '../read';

const read = (fields) => readPuzzle(fpuzzlesLink({ size: 9, grid: emptyGrid(), ...fields }));
const gridWith = (first, side = 9) => emptyGrid(side).with(0, emptyGrid(side)[0].with(0, first));
const row = (n) => [1, 2, 3, 4].map((col) => `R${n}C${col}`);

test('reads credits, givens, cages and the solution', () => {
  const grid = gridWith({ value: 5, given: true });
  grid[0][1] = { value: 6 };
  const killercage = [{ cells: ['R2C1', 'r1c1'], value: '10' }, { cells: row(9) }];
  const opened = read({
    title: 'Été',
    author: 7,
    ruleset: 'Words.',
    grid,
    killercage,
    solution: ['5', 6, ...Array(79).fill('.')],
  });
  expect(opened).toEqual({
    format: 'f-puzzles',
    notices: [expect.stringContaining('79 cells blank or unknown')],
    puzzle: {
      title: 'Été',
      setter: '7',
      prose: 'Words.',
      source: '',
      board: sudokuBoard(),
      answer: [5, 6, ...Array(79).fill(0)],
      givens: [5, ...Array(80).fill(0)],
      rules: [
        { kind: 'killer', cells: [0, 9], sum: 10 },
        { kind: 'killer', cells: [72, 73, 74, 75] },
      ],
    },
  });
});

test.each([4, 5, 6, 8])('a grid of side %i has the ordinary boxes', (size) => {
  expect(read({ size, grid: emptyGrid(size) }).puzzle.board).toEqual(sudokuBoard(size));
});

test('reads irregular regions', () => {
  const grid = emptyGrid(4);
  grid[1][1] = { region: 2 };
  grid[2][0] = { region: 0 };
  const { puzzle } = read({ size: 4, grid });
  expect(puzzle.board.regions[0]).toEqual([0, 1, 4, 8]);
  expect(puzzle.board.houses).toContainEqual([5, 9, 12, 13]);
  expect(puzzle.unread).toBeUndefined();
});

describe('recognises pigeon cages', () => {
  const label = { cages: 3, total: 51 };
  const pigeons = {
    kind: 'pigeon',
    cages: [
      { clue: 0, known: [0, 1, 2, 3], label },
      { clue: 9, known: [9, 10, 11, 12], label },
      { clue: 18, known: [18, 19, 20, 21] },
    ],
    free: [],
  };
  const bare = [1, 2, 3].map((n) => ({ cells: row(n) }));
  const labelled = (value) => bare.map((cage, i) => (i < 2 ? { ...cage, value } : cage));
  const over = ['R1C1', 'R2C3'].map((cell) => ({ cells: [cell], value: '3-51' }));

  test.each([
    ['on killer cages', { killercage: labelled('3-51') }],
    ['on cosmetic cages', { cage: labelled('3-51') }],
    ['as text over a cell', { killercage: bare, text: over }],
    ['on cages of one cell', { killercage: bare, cage: over }],
    [
      'on cosmetics of some of its cells',
      { killercage: bare, cage: [1, 2].map((n) => ({ cells: row(n).slice(2), value: '3-51' })) },
    ],
    [
      'as text on the corner of a first cell, which another cage touches',
      {
        killercage: bare,
        text: [
          ['R0C0', 'R0C1', 'R1C0', 'R1C1'],
          ['R1C0', 'R1C1', 'R2C0', 'R2C1'],
        ].map((cells) => ({ cells, value: '3-51' })),
      },
    ],
    ['on cosmetics laid over killer cages', { killercage: bare, cage: labelled('3-51').slice(0, 2) }],
    ...['3 - 51', '3–51', '3 — 51', '3\u00a0−\u00a051'].map((text) => [text, { killercage: labelled(text) }]),
  ])('from labels %s', (_, fields) => {
    const { puzzle } = read(fields);
    expect(puzzle.rules).toEqual([pigeons]);
    expect(puzzle.unread).toBeUndefined();
  });

  test('beside killer cages', () => {
    const killercage = [...labelled('3-51'), { cells: row(4), value: '10' }, { cells: ['R9C9'] }];
    expect(read({ killercage }).puzzle.rules.map((rule) => rule.kind)).toEqual([
      'killer',
      'killer',
      'pigeon',
    ]);
  });

  test('and refuses labels that do not add up', () => {
    expect(() => read({ killercage: labelled('4-51') })).toThrow('add up to 4 cages, but there are 3');
  });

  test('and names a label that is on a cage of five cells', () => {
    const killercage = labelled('3-51').with(0, { cells: [...row(1), 'R1C5'], value: '3-51' });
    expect(() => read({ killercage })).toThrow(/do not pair up.*cage labelled "3-51"/);
  });

  test('and does not guess whose label lies between two cages', () => {
    const text = [{ cells: ['R2C3', 'R3C3'], value: '3-51' }];
    expect(read({ killercage: bare, text }).puzzle.drawings).toMatchObject([{ text: '3-51' }]);
  });

  test('and never reads a label as a sum', () => {
    const opened = read({ killercage: [{ cells: ['R1C1', 'R1C2'], value: '3-51' }] });
    expect(opened.puzzle.rules).toEqual([{ kind: 'killer', cells: [0, 1] }]);
    expect(opened).toMatchObject({ puzzle: { drawings: [{ type: 'cage', label: '3-51' }] } });
  });

  test('and warns where only the prose has pigeons', () => {
    expect(read({ title: 'Pigeon Post', killercage: bare }).notices).toEqual([
      expect.stringContaining('3-51'),
    ]);
  });
});

test.each([
  [
    { antiqueen: true, antiknight: true, sweeper: [{ lines: [] }] },
    ['a rule called "antiqueen"', 'a rule called "sweeper"'],
  ],
  [{ negative: ['xv', 'odd'] }, ['a rule called "negative odd"']],
  [{ sandwichsum: [{ cell: 'R0C1', value: '<9' }] }, ['sandwich marked "<9"']],
  [{ antiking: false, arrow: [], odd: null, killercage: null, disabledlogic: ['x'] }, []],
  [{ cage: [{ cells: row(1), value: '10' }] }, ['black cage']],
  [{ cage: [{ cells: ['R0C1'] }] }, ['black shape']],
  [{ text: [{ cells: ['R0C1'], value: '3-51' }] }, ['clue outside the grid']],
  [{ grid: gridWith({ doubler: true }) }, ['a rule called "doubler"']],
  [
    { grid: gridWith({ givenPencilMarks: null, centerPencilMarks: [1], c: '#f00' }) },
    ['red cell', 'pencil marks'],
  ],
  [{ grid: gridWith({ region: 1 }) }, ['regions of uneven size']],
])('names the unknown parts of case %#', (fields, unknown) => {
  expect(unreadOf(read(fields).puzzle)).toEqual(unknown);
});

test.each([
  [{ fogofwar: ['R1C1'] }, [0, 1, 9, 10]],
  [{ cage: [{ cells: ['R1C1'], value: 'FOW' }] }, [0, 1, 9, 10]],
  [{ foglight: ['R1C2'] }, [1]],
  [{ cage: [{ cells: ['R1C1', 'R1C2'], value: 'FOGLIGHT' }] }, [0, 1]],
  [{ negative: ['foglight'] }, []],
])('reads fog in form %#', (fields, lit) => {
  const { puzzle } = read(fields);
  expect([puzzle.fog, unreadOf(puzzle)]).toEqual([{ lit }, []]);
});

test("an add-on's cosmetic twin is drawn once, in the setter's colour", () => {
  const line = (names) => ({ lines: [names], outlineC: '#60C060', width: 0.3 });
  const { puzzle } = read({
    renban: [{ lines: [row(1)] }],
    xsum: [{ cell: 'R0C1', value: '6' }],
    line: [line(row(1).toReversed()), line(row(2))],
    text: ['◯', '6'].map((value) => ({ cells: ['R0C1'], value, fromConstraint: 'X Sum' })),
  });
  expect(puzzle.colours).toEqual([{ clue: { kind: 'renban', cells: [0, 1, 2, 3] }, colour: '#60c060' }]);
  expect(puzzle.drawings).toMatchObject([{ type: 'line', points: { 0: { x: 0.5, y: 1.5 } } }]);
});

test('finds the puzzle inside a larger sheet', () => {
  const box = (row, col) => (row % 5 && col % 5 ? 2 * ((row - 1) >> 1) + ((col - 1) >> 1) : null);
  const grid = emptyGrid(6).map((cells, row) => cells.map((_, col) => ({ region: box(row, col) })));
  Object.assign(grid[0][1], { value: 12, given: true });
  Object.assign(grid[1][1], { value: 3, given: true });
  const { puzzle } = read({ size: 6, grid, thermometer: [{ lines: [['R2C2', 'R2C3']] }] });
  expect(puzzle).toMatchObject({
    board: sudokuBoard(4),
    givens: { 0: 3 },
    rules: [{ kind: 'thermometer', cells: [0, 1] }],
    drawings: [{ text: '12', at: { x: 0.5, y: -0.5 } }],
  });
});

test.each([
  [{ size: 26, grid: emptyGrid(26) }, 'the limit is 25×25'],
  [{ grid: emptyGrid(8, 9) }, 'not the square'],
  [{ killercage: [{ cells: ['R10C1'] }] }, '"R10C1" is not a cell'],
  [{ grid: gridWith({ value: 17, given: true }) }, 'not a digit from 0 to 16'],
  [{ grid: 'none' }, '"grid" should be'],
])('refuses case %#', (fields, cause) => {
  expect(() => read(fields)).toThrow(cause);
});
