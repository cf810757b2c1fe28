import { expect, test } from 'vitest';
import { readPuzzle } from './read';
import { writePuzzle } from './write';

const squares = (side) => Array.from({ length: side }, () => Array.from({ length: side }, () => ({})));
const boxes = [0, 2].flatMap((top) =>
  [0, 2].map((left) => [0, 1, 2, 3].map((i) => [top + (i >> 1), left + (i & 1)])),
);
const sudokuPad = (solution, side = 4) =>
  readPuzzle(JSON.stringify({ cells: squares(side), regions: boxes, metadata: { solution } }));
const fpuzzles = (solution) => readPuzzle(JSON.stringify({ size: 4, grid: squares(4), solution }));
const openRules = (answer) =>
  readPuzzle(
    `---\nformat: open-rules\nboard: {rows: 1, cols: 3, symbols: [1, 2, 3]}\nanswer: "${answer}"\n---\n\`\`\`rules\n\`\`\``,
  );
const withFourAs = (symbol) => Array.from('1234341221434321', (digit) => (digit === '4' ? symbol : digit));

test.each([
  ['A', sudokuPad(withFourAs('A').join(''))],
  ['17', fpuzzles(withFourAs(17))],
  ['17', fpuzzles(withFourAs(17).join())],
  ['A, B, C and D', sudokuPad('ABCDCDABBADCDCBA')],
  ['7', openRules('717')],
])('an answer that holds %s says that the puzzle cannot be finished', (symbols, { puzzle, notices }) => {
  expect(notices).toEqual([
    `This puzzle needs digits that the app does not have: its answer holds ${symbols}. It cannot be finished here.`,
  ]);
  expect(puzzle.unread).toEqual([`digits that the app does not have (${symbols})`]);
  expect(readPuzzle(writePuzzle(puzzle, 'share')).puzzle.unread).toEqual(puzzle.unread);
});

test('an answer with a 0 in each row shows that the digits start from it', () => {
  for (const { puzzle, notices } of [sudokuPad(withFourAs('0').join('')), fpuzzles(withFourAs(0))])
    expect([puzzle.board.digits, puzzle.unread, notices]).toEqual([[0, 1, 2, 3], undefined, []]);
});

test('a small grid whose answer has digits up to 9 is given them all', () => {
  const { puzzle, notices } = sudokuPad(withFourAs('8').join(''));
  expect(puzzle.board.digits).toHaveLength(9);
  expect(puzzle.answer).toEqual(withFourAs('8').map(Number));
  expect(puzzle.unread).toEqual(['which digits the grid takes']);
  expect(notices).toEqual([expect.stringContaining('all of 1 to 9 are offered')]);
});

test.each([
  [4, sudokuPad(withFourAs('.').join(''))],
  [4, fpuzzles(withFourAs('?'))],
  [8, fpuzzles(Array.from('1200001221000021', Number))],
  [1, openRules('12.')],
  [1, sudokuPad('1234341221434327')],
])('an answer that leaves %i cells open says so', (count, { puzzle, notices }) => {
  expect(notices).toEqual([expect.stringMatching(`leaves ${count} cells? blank or unknown`)]);
  expect(puzzle.unread).toBeUndefined();
});

test('a blank margin and a placeholder are not worth a word', () => {
  expect(sudokuPad('1234.3412.2143.4321......', 5).notices).toEqual([]);
  expect(sudokuPad('0'.repeat(16)).notices).toEqual([]);
  expect(sudokuPad('x'.repeat(16)).notices).toEqual([]);
});
