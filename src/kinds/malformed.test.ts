import { expect, test } from 'vitest';
import { readPuzzle } from '../formats/read';
import { range } from '../util/lists';

const openRules = (lines) => `---\nformat: open-rules\n---\n\`\`\`rules\nsudoku 9x9\n${lines}\n\`\`\``;

const fpuzzles = (keys) =>
  JSON.stringify({ size: 9, grid: range(9).map(() => range(9).map(() => ({}))), ...keys });

test.each([
  ['thermo r1c1-r0c2', 'Line 6: "r0c2" is not a cell of this 9×9 board.'],
  ['sandwich r1c1-r1c2 sum -3', 'Line 6: "sum" should be >=0, not -3.'],
  ['sandwich r1c1-r1c2-r1c1 sum 3', 'Line 6: The sandwich at r1c1 is malformed. r1c1 is listed twice.'],
  ['arrow r1c1', 'Line 6: "bulb" is missing.'],
  [
    'quadruple r1c1-r1c2-r2c1-r2c2 digits [0]',
    'Line 6: The quadruple at r1c1 is malformed. It takes up to 4 digits from 1 to 9.',
  ],
  ['renban r1c1-r1c2\n'.repeat(401), 'This puzzle has 401 lines, dots and other clues; the limit is 400.'],
])('a malformed Open Rules line gets its place and cause, %#', (lines, message) => {
  expect(() => readPuzzle(openRules(lines))).toThrow(message);
});

test.each([
  [
    { thermometer: [{ lines: [['R1C1', 'R10C1']] }] },
    '"thermometer.0.lines.0.1" should be a cell of this 9×9 board, not "R10C1".',
  ],
  [
    { difference: [{ cells: ['R1C1'] }] },
    'The white dot at r1c1 is malformed. It goes between two different cells.',
  ],
  [{ arrow: [{ lines: [] }] }, '"arrow.0.cells" is missing.'],
  [
    { sandwichsum: [{ cell: 'R1C1', value: '4' }] },
    '"sandwichsum.0.cell" should be a place just outside the grid, not "R1C1".',
  ],
])('a malformed f-puzzles entry gets its place and cause, %#', (keys, message) => {
  expect(() => readPuzzle(fpuzzles(keys))).toThrow(message);
});
