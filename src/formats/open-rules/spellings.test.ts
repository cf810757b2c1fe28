import { expect, test } from 'vitest';
import { sudokuBoard } from '../../grid/board';
import { untitled } from '../common/opened';
import { readPuzzle } from '../read';
import { writePuzzle } from '../write';

const file = (lines) => `---\nformat: open-rules\n---\n\`\`\`rules\nsudoku 9x9\n${lines}\n\`\`\``;
const read = (lines) => readPuzzle(file(lines)).puzzle;

test.each([
  ['xv r1c1-r1c2 x', 'pair r1c1-r1c2 sum 10'],
  ['xv r1c1-r1c2 mark "v"', 'pair r1c1-r1c2 sum 5'],
  ['kropki r1c1-r1c2 colour "black"', 'pair r1c1-r1c2 ratio 2'],
  [
    'kropki white [r1c1-r1c2, r2c1-r2c2] black [["r3c1","r3c2"]]',
    'kropki r1c1-r1c2 white\nkropki r2c1-r2c2 white\nkropki r3c1-r3c2 black',
  ],
  [
    'xv x [r1c1-r1c2] allGiven ["x"]',
    'pair r1c1-r1c2 sum 10\nnegative relations [{"op":"sum","value":10}] except [["r1c1","r1c2"]]',
  ],
  ['pair r1c1-r1c2 at-least 3', 'whispers r1c1-r1c2 gap 3'],
  ['whispers-5 r1c1-r1c2 loop false', 'whispers r1c1-r1c2 gap 5'],
  ['dutch-whispers r1c1-r1c2', 'whispers r1c1-r1c2 gap 4'],
  ['whispers-4 line [] edges [r1c1-r1c2, r1c2-r1c3, r1c2-r2c2]', 'whispers r1c1-r1c2-r1c3-r1c2-r2c2 gap 4'],
  ['entropic line [] edges [r1c1-r1c2, r1c3-r1c2]', 'entropic r1c1-r1c2-r1c3'],
  ['diagonal-sum r1c2-r2c1 "sum" 5 channel "D" repeats true', 'little-killer r1c2-r2c1 sum 5'],
  ['diagonal-sum r1c4-r2c3 sum 5 repeats false', 'little-killer r1c4-r2c3 sum 5\nunique r1c4-r2c3'],
  ['thermo r1c1-r1c2 strict true orientation "forward"', 'thermo r1c1-r1c2'],
  ['thermo r1c1-r1c2 strict false orientation "reverse"', 'slow-thermo r1c2-r1c1'],
  ['branched-thermo edges [r1c2-r1c3, r1c1-r1c2, r1c2-r2c2]', 'thermo r1c1-r1c2-r1c3\nthermo r1c1-r1c2-r2c2'],
  ['renban r1c1-r1c2 repeats false', 'renban r1c1-r1c2'],
  ['modular r1c1-r1c2 modulus 3 length 3', 'modular r1c1-r1c2'],
  ['zipper r1c1-r1c2-r1c3 centre "when-odd"', 'zipper r1c1-r1c2-r1c3'],
  [
    'extremum r1c1 type "min" exhaustive false neighbourhood "orthogonal" boundary true',
    'extremum r1c1 type "min"',
  ],
  ['x-sum r1c1-r1c2-r1c3 sum 9 count 2', 'cage r1c1-r1c2 total 9 repeats true'],
  ['sandwich r1c1-r1c2-r1c3 sum 2 crusts [9,1]', 'sandwich r1c1-r1c2-r1c3 sum 2 endpointOccurrences "none"'],
  ['absent-digits r1c1 digits [1,2,3,4,5,6,7]', 'allowed-digits r1c1 digits [8,9]'],
  ['irregular-regions r1c1-r5c5', 'unique r1c1-r5c5'],
  [
    'region-sum r1c3-r1c4 segments [["r1c3"],["r1c4"]] combine false loop false',
    'region-sum r1c3-r1c4 segments [["r1c3"],["r1c4"]]',
  ],
])('%s is read', (line, same) => {
  expect(read(line)).toEqual(read(same));
  expect(read(line).unread).toBeUndefined();
  expect(read(line).rules).not.toEqual([]);
});

test.each([
  'thermo r1c1-r1c2 orientation "either" if distinct',
  'branched-thermo edges [r1c1-r1c2] if distinct',
  'kropki r1c1-r1c2 white if distinct',
  'zipper r1c1-r1c2 centre "required"',
  'sandwich r1c1-r1c2-r1c3 sum 2 endpointOccurrences "exactly-one"',
  'extremum r1c1 type "min" exhaustive false boundary false',
])('%s is another rule, and is named', (line) => {
  expect(read(line)).toMatchObject({ rules: [], unread: [expect.stringContaining(line.split(' ')[0])] });
});

test('a black dot does not lift `allGiven` for white ones', () => {
  expect(read('kropki black [r1c1-r1c2] allGiven ["white"]').rules).toContainEqual({
    kind: 'non-consecutive',
    values: [1],
    except: [],
    ownDots: true,
  });
});

const linesOf = (board, rule) =>
  writePuzzle({ ...untitled(), board, givens: Array(board.rows ** 2).fill(0), rules: [rule] }, 'open-rules')
    .split('```')[1]
    .trim()
    .split('\n')
    .at(-1);

test.each([
  [9, { kind: 'greater-than', cells: [1, 0] }, 'pair r1c2-r1c1 less'],
  [
    9,
    { kind: 'region-sum', cells: [2, 3, 12, 11, 2] },
    'region-sum r1c3-r1c4-r2c4-r2c3 segments [["r2c3","r1c3"],["r1c4","r2c4"]] loop true',
  ],
  [9, { kind: 'lockout', cells: [0, 1], value: 4 }, 'pair r1c1-r1c2 at-least 4'],
  [9, { kind: 'between', cells: [0, 1] }, 'decoration r1c1-r1c2'],
  [
    6,
    { kind: 'sandwich', cells: [0, 1, 2, 3, 4, 5], value: 2 },
    'sandwich r1c1-r1c2-r1c3-r1c4-r1c5-r1c6 sum 2 crusts [1,6]',
  ],
  [6, { kind: 'whispers', cells: [0, 1], value: 3 }, 'whispers r1c1-r1c2 gap 3 loop false'],
  [6, { kind: 'modular', cells: [0, 1] }, 'modular r1c1-r1c2 modulus 3 loop false'],
  [8, { kind: 'entropic', cells: [0, 1] }, '#group-line r1c1-r1c2 groups [[1,2,3],[4,5],[6,7,8]]'],
])('on a board of %i, %j is written as the specification has it', (side, rule, line) => {
  expect(linesOf(sudokuBoard(side), rule)).toBe(line);
});

test.each([
  ['pair r1c2-r1c1 relation {"op":"less"}', { kind: 'greater-than', cells: [1, 0] }],
  [
    'region-sum r1c3-r1c4-r2c4-r2c3-r1c3 segments [["r2c3","r1c3"],["r1c4","r2c4"]]',
    { kind: 'region-sum', cells: [2, 3, 12, 11, 2] },
  ],
  ['between ends ["r1c1","r1c2"]', { kind: 'between', cells: [0, 1] }],
])('%s, as version 0.2 wrote it, is still read', (line, rule) => {
  expect(read(line).rules).toEqual([rule]);
});

test('a clone comes back whole only while all its lines are there', () => {
  const clone = {
    kind: 'clone',
    groups: [
      [0, 1],
      [40, 41],
    ],
  };
  const text = writePuzzle({ ...untitled(), rules: [clone] }, 'open-rules');
  expect(readPuzzle(text).puzzle.rules).toEqual([clone]);
  expect(readPuzzle(text.replace(/clone_1.*/, '')).puzzle.rules).toEqual([
    { kind: 'clone', groups: [[1], [41]] },
  ]);
});
