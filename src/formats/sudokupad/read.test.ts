import { expect, test } from 'vitest';
import { sudokuBoard } from '../../grid/board';
import { emptyGrid } from '../../testing/links';
import { FOG_NOTICE } from '../common/opened';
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
  [{ lines: [{ wayPoints: pair }], arrows: [], underlays: [{ center: [1, 1] }] }, ['lines', 'underlays']],
  [{ overlays: [{ center: [0.5, 0.5], text: '3-51' }] }, ['overlays']],
  [{ metadata: { antiking: true, antiknight: false, bgimage: 'x.png' } }, ['antiking', 'bgimage']],
  [{ cages: [{ cells: pair, value: 5, outlineC: '#000', fontC: '#000' }] }, ['cages']],
  [{ cages: [{ cells: pair, value: '<5' }] }, ['cages labelled "<5"']],
  [{ cages: [{ cells: pair, value: 5, sum: 6 }] }, ['cages labelled "5, sum 6"']],
  [{ cages: [{ cells: points([0, 40]), hidden: true, unique: true }] }, ['cages']],
  [{ cages: [{ cells: points([0, 40]), hidden: true, unique: false }] }, []],
  [{ cages: [{ cells: points(sudokuBoard().houses[3]), hidden: true, unique: true }] }, []],
  [{ regions: [pair] }, ['regions']],
])('names the unknown parts of case %#', (fields, unknown) => {
  const { rules, unread = [] } = read(fields).puzzle;
  expect([rules, unread]).toEqual([[], unknown]);
});

test('pencil marks are a notice', () => {
  const cells = emptyGrid().with(0, emptyGrid()[0].with(0, { centremarks: [1, 2] }));
  expect(read({ cells }).notices).toEqual([expect.stringContaining('pencil marks')]);
});

test('fog is a notice', () => {
  const opened = read({ foglight: pair });
  expect(opened).toMatchObject({ notices: [FOG_NOTICE] });
  expect(opened.puzzle.unread).toBeUndefined();
});

test('refuses a grid past the limit, and a cage off the grid', () => {
  expect(() => read({ cells: emptyGrid(11) })).toThrow('the limit is 9×9');
  expect(() => read({ cages: [{ cells: [[0, 9]] }] })).toThrow('outside the grid');
});
