import { expect, test } from 'vitest';
import { sudokuBoard } from '../../grid/board';
import { emptyGrid } from '../../testing/links';
import { unreadOf } from '../../drawings/motifs';
import { readPuzzle } from '../read';
import { shorthandValue } from './shorthand';

const points = (cells) => cells.map((cell) => [Math.floor(cell / 9), cell % 9]);
const read = (fields) =>
  readPuzzle(JSON.stringify({ cells: emptyGrid(), regions: sudokuBoard().regions.map(points), ...fields }));
const pair = points([0, 1]);

test('reads the shorthand', () => {
  const text = String.raw`{ce:[[,,{v:3},],[]],'a b':{},ca:[{unique:t,v:11,x:f},{v:'It\'s "\u00e9"\n'}],o:[{c:#0,c1:#F,c2:1e5000,w:-0.5}]}`;
  expect(shorthandValue(text)).toEqual({
    cells: [[{}, {}, { value: 3 }, {}], [{}]],
    'a b': {},
    cages: [{ unique: true, value: 11, x: false }, { value: 'It\'s "é"\n' }],
    overlays: [{ color: '#000000', borderColor: '#FFFFFF', backgroundColor: '#1e5000', width: -0.5 }],
  });
});

test.each(['{ce:[', "{v:'open}", '{v:1}}', '{v 1}', '{v:alert(1)}', '{v:[1 2]}', ''])(
  '%j is not shorthand',
  (text) => {
    expect(shorthandValue(text)).toBeUndefined();
  },
);

test('opens a whole puzzle in shorthand', () => {
  const { puzzle } = readPuzzle(
    "{metadata:{t:2024},ce:[[{v:1},],[,]],ca:[{ce:[[0,1],[1,1]],v:3},{v:'author: A'}]}",
  );
  expect(puzzle).toMatchObject({
    title: '2024',
    setter: 'A',
    givens: [1, 0, 0, 0],
    rules: [{ kind: 'killer', cells: [1, 3], sum: 3 }],
  });
});

test.each([
  { metadata: { title: 'T', author: 'A', rules: ['One.', 'Two.'] } },
  {
    cages: [
      { value: 'title: T' },
      { cells: [], value: 'author: A' },
      { cells: pair, value: 'rules: One.\nTwo.' },
    ],
  },
])('finds the credits', (fields) => {
  const credits = { title: 'T', setter: 'A', prose: 'One.\nTwo.', rules: [] };
  const opened = read(fields);
  expect(opened).toMatchObject({ puzzle: credits });
  expect(opened.puzzle.unread).toBeUndefined();
});

test.each([
  [{ value: '5' }, { sum: 5 }],
  [{ value: 5, sum: 5, unique: true, outlineC: '#f00' }, { sum: 5 }],
  [
    { value: 5, unique: false },
    { sum: 5, repeats: true },
  ],
  [{}, {}],
])('reads the killer cage %j', (cage, rule) => {
  expect(read({ cages: [{ cells: pair, ...cage }] }).puzzle.rules).toEqual([
    { kind: 'killer', cells: [0, 1], ...rule },
  ]);
});

test('recognises pigeon labels on cages and in overlays', () => {
  const cages = [{ cells: points([0, 1, 2, 3]), value: '2-34' }, { cells: points([20, 21, 22, 23]) }];
  const { puzzle } = read({ cages, overlays: [{ center: [2.2, 2.25], text: '2 - 34' }] });
  expect(puzzle.rules[0].cages.map((cage) => cage.label)).toEqual(Array(2).fill({ cages: 2, total: 34 }));
  expect(puzzle.unread).toBeUndefined();
});

test.each([
  [
    {
      lines: [
        {
          wayPoints: [
            [0.5, 0.5],
            [0.5, 1.5],
          ],
          color: 'green',
        },
      ],
      arrows: [],
    },
    ['green line'],
  ],
  [{ overlays: [{ center: [0.5, 0.5], text: '3-51' }] }, ['writing in the grid']],
  [{ metadata: { antiknight: false, bgimage: 'x.png' } }, ['a background picture, which is not loaded']],
  [{ cages: [{ cells: pair, value: 5, outlineC: '#f00', fontC: '#000' }] }, ['red cage']],
  [{ cages: [{ cells: pair, value: '<5' }] }, ['black cage']],
  [{ cages: [{ cells: pair, value: 5, sum: 6 }] }, ['black cage']],
  [{ cages: [{ cells: pair, sum: 6, hidden: true }] }, ['sums that are not drawn as cages']],
  [{ global: ['antiqueen'] }, ['a rule called "antiqueen"']],
  [{ cages: [{ cells: points([0, 40]), hidden: true, unique: false }] }, []],
  [{ cages: [{ cells: points(sudokuBoard().houses[3]), hidden: true, unique: true }] }, []],
  [{ regions: [pair] }, ['regions of uneven size']],
])('names the unknown parts of case %#', (fields, unknown) => {
  const { puzzle } = read(fields);
  expect([puzzle.rules, unreadOf(puzzle)]).toEqual([[], unknown]);
});

test.each([
  [{ metadata: { antiking: true } }, { kind: 'anti-king' }],
  [{ cages: [{ value: 'antiknight: true' }] }, { kind: 'anti-knight' }],
  [{ global: ['Non-consecutive'] }, { kind: 'non-consecutive', values: [1], except: [] }],
  [
    { cages: [{ cells: points([0, 40]), hidden: true, unique: true }] },
    { kind: 'extra-region', cells: [0, 40] },
  ],
  [
    { cages: [{ cells: points([0, 10, 20, 30, 40, 50, 60, 70, 80]), hidden: true, unique: true }] },
    { kind: 'falling-diagonal' },
  ],
])('reads logical key %# as a rule', (fields, rule) => {
  expect(read(fields).puzzle.rules).toEqual([rule]);
});

test('pencil marks are drawn', () => {
  const cells = emptyGrid().with(0, emptyGrid()[0].with(0, { centremarks: [1, 2] }));
  expect(read({ cells }).puzzle.drawings).toMatchObject([
    { type: 'marks', cells: [0], place: 'centre', text: '12' },
  ]);
});

test('only colours and path data reach the page', () => {
  const { drawings } = read({
    lines: [
      { d: 'M0 0L64 64', color: 'red', fill: 'url(https://example.org/a)' },
      { d: 'M0 0"/><script>', color: 'red' },
    ],
    overlays: [
      {
        center: [0.5, 0.5],
        width: 1e9,
        height: 1,
        backgroundColor: 'constructor',
        text: '<b>',
        color: 'var(--x)',
      },
    ],
  }).puzzle;
  expect(drawings).toEqual([
    { type: 'path', data: 'M0 0L64 64', at: { x: 0, y: 0 }, scale: 1 / 64, colour: '#ff0000', width: 0.016 },
    { type: 'text', at: { x: 0.5, y: 0.5 }, text: '<b>', size: 0.375, colour: '#000000', over: true },
  ]);
  expect(() => read({ lines: Array(4001).fill({ wayPoints: pair }) })).toThrow('the limit is 4000');
});

test('reads fog and its triggers', () => {
  const triggereffect = [
    { trigger: { type: 'cellvalue', cell: 'r1c1r1c2' }, effect: { type: 'foglight', cells: 'r2c1-r3c2' } },
  ];
  expect(read({ foglight: pair, triggereffect }).puzzle.fog).toEqual({
    lit: [0, 1],
    triggers: [{ cells: [0, 1], clears: [9, 10, 18, 19] }],
  });
});

test('finds the puzzle inside a larger sheet, and its answer too', () => {
  const moved = (cells) => points(cells).map(([row, col]) => [row + 2, col + 1]);
  const solution = `${'.'.repeat(23)}5`.padEnd(121, '.');
  const { puzzle } = read({
    cells: emptyGrid(11),
    regions: sudokuBoard().regions.map(moved),
    cages: [{ cells: moved([0, 1]), value: 9 }],
    overlays: [{ center: [1.5, 1.5], text: 7 }],
    metadata: { solution },
  });
  expect(puzzle).toMatchObject({
    board: sudokuBoard(),
    answer: [5, ...Array(80).fill(0)],
    rules: [{ kind: 'killer', cells: [0, 1], sum: 9 }],
    drawings: [{ text: '7', at: { x: 0.5, y: -0.5 } }],
  });
});

test('refuses a grid past the limit, and a cage off the grid', () => {
  expect(() => read({ cells: emptyGrid(26), regions: [] })).toThrow('the limit is 25×25');
  expect(() => read({ cages: [{ cells: [[0, 9]] }] })).toThrow('outside the grid');
});
