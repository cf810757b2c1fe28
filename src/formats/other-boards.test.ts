import { describe, expect, it } from 'vitest';
import { cellsKey, colOf, rowOf, sudokuBoard } from '../grid/board';
import { entryOf, symbolOf, ZERO } from '../grid/digits';
import { samuraiBoard } from '../grid/overlapping';
import { gameKey } from '../puzzle/game-key';
import { rulesText } from '../puzzle/rules-text';
import { gridText } from '../puzzle/solution';
import { filledSample, OTHER_BOARDS } from '../testing/other-boards';
import { cluePuzzle } from '../testing/random-clues';
import { range } from '../util/lists';
import { validPuzzle } from './common/validate';
import { readPuzzle, severalIn } from './read';
import { writePuzzle } from './write';

const read = (data) => readPuzzle(typeof data === 'string' ? data : JSON.stringify(data)).puzzle;

const gridOn = (board) => filledSample(1, board).solution.digits;

const placeOf = (board, cell) => [rowOf(board, cell) - 1, colOf(board, cell) - 1];

const rowsOf = (board, each) =>
  range(board.rows).map((row) => range(board.cols).map((col) => each(row * board.cols + col)));

/** As SudokuPad has it: with no word of its digits, its holes or its grids. */
const padFile = (board, { answer, regions = board.regions, ...rest } = {}) => ({
  cells: rowsOf(board, () => ({})),
  regions: regions.map((cells) => cells.map((cell) => placeOf(board, cell))),
  ...(answer && { metadata: { solution: gridText(answer) } }),
  ...rest,
});

const layoutOf = ({ rows, cols, digits, holes, houses }) => ({
  rows,
  cols,
  digits,
  holes,
  houses: houses.map(cellsKey).sort(),
});

const caseFile = (board, rules = 'unique r1c1-r1c2') =>
  `---\nformat: open-rules\nboard: ${board}\n---\n\`\`\`rules\n${rules}\n\`\`\`\n`;

describe.each(Object.entries(OTHER_BOARDS))('%s', (name, board) => {
  it('comes back whole from every export that can hold it', () => {
    const { puzzle, solution } = filledSample(1, board);
    const givens = solution.digits.map((entry, cell) => (cell % 3 ? entry : 0));
    const whole = validPuzzle({ ...puzzle, givens, answer: solution.digits });
    expect(whole.rules.map(({ kind }) => kind)).not.toContain('extra-region');
    expect(writePuzzle(whole, 'share')).toMatch(/pc3/);
    const isPlain = name === '12×12' || name === '16×16';
    for (const format of ['share', 'open-rules', 'sudokupad', ...(isPlain ? ['fpuzzles'] : [])]) {
      const opened = readPuzzle(writePuzzle(whole, format));
      expect([opened.puzzle, opened.notices], format).toEqual([whole, []]);
    }
    if (!isPlain) expect(() => writePuzzle(whole, 'fpuzzles')).toThrow(/f-puzzles holds only/);
  });

  it.skipIf(name.includes('with'))('is made out from a SudokuPad file with an answer', () => {
    const puzzle = read(padFile(board, { answer: gridOn(board) }));
    expect(layoutOf(puzzle.board)).toEqual(layoutOf(board));
    expect([puzzle.answer, puzzle.unread]).toEqual([gridOn(board), undefined]);
  });
});

describe('holes', () => {
  const board = OTHER_BOARDS['two 4×4 grids'];

  it('are what the boxes of overlapping grids leave out, with no answer', () => {
    const puzzle = read(padFile(samuraiBoard()));
    expect(layoutOf(puzzle.board)).toEqual(layoutOf(samuraiBoard()));
    expect(rulesText(puzzle)[0].text).toMatch(
      /9×9 grid that starts at r1c1, r1c13, r7c7, r13c1 or r13c13\.$/,
    );
  });

  it('are the blanks of an answer only where the picture sets them apart', () => {
    const unboxed = { answer: gridOn(board), regions: [] };
    const outline = (...wayPoints) => ({ wayPoints, thickness: 3, color: '#000000' });
    const lines = [outline([0, 4], [2, 4], [2, 6]), outline([4, 0], [4, 2], [6, 2])];
    expect(layoutOf(read(padFile(board, { ...unboxed, lines })).board)).toEqual(layoutOf(board));
    expect(read(padFile(board, unboxed)).board.holes).toBeUndefined();
  });

  it('make another game', () => {
    const bare = { ...board, houses: [], regions: [] };
    expect(gameKey(cluePuzzle(bare, []))).not.toBe(gameKey(cluePuzzle({ ...bare, holes: undefined }, [])));
  });
});

it('takes digits from 0 where the rules or SudokuMaker say so', () => {
  const metadata = { rules: 'Place the digits 0-3 once each in every row, column and box.' };
  expect(read(padFile(sudokuBoard(4), { metadata })).board.digits).toEqual([0, 1, 2, 3]);
  const cells = range(16).map((cell) => (cell ? {} : { value: 0, given: true }));
  const made = read({ formatVersion: '1.5.0', puzzle: { minDigit: 0, cells, constraints: [] } });
  expect([made.board.digits, made.givens[0]]).toEqual([[0, 1, 2, 3], ZERO]);
});

it('reads a large typed grid in numbers, letters or hexadecimal', () => {
  const board = sudokuBoard(16);
  const givens = gridOn(board).map((digit, cell) => (cell % 3 ? digit : 0));
  const typed = (write, joint) =>
    rowsOf(board, (cell) => write(givens[cell]))
      .map((row) => row.join(joint))
      .join('\n');
  for (const text of [
    gridText(givens),
    typed((digit) => digit, ' '),
    typed((digit) => digit || '', ','),
    typed((digit) => (digit ? String.fromCharCode(64 + digit) : '.'), ''),
  ])
    expect([read(text).givens, severalIn(text)]).toEqual([givens, undefined]);
  const hexadecimal = read(typed((digit) => (digit ? symbolOf(digit - 1) : '.'), ''));
  expect(hexadecimal.givens).toEqual(givens.map((digit) => digit && entryOf(digit - 1)));
});

it.each([
  [caseFile('{rows: 26, cols: 26, symbols: [1]}'), /26×26; the limit is 25×25/],
  [
    caseFile(`{rows: 4, cols: 4, symbols: [${range(17).join()}]}`),
    /from 0 to 16; the limit is 1 to 16, or 0 to 15/,
  ],
  [padFile(sudokuBoard(20)), /from 1 to 20; the limit/],
  [`A${'.'.repeat(624)}`, /needs 25 digits; the limit is 16/],
  [caseFile('{rows: 1, cols: 2, symbols: [1, 2], activeCells: [r1c1]}'), /r1c2 is no part of the grid/],
  [
    caseFile('{rows: 1, cols: 3, symbols: [1, 2], activeCells: [r1c1, r1c2], givens: r1c3=1}'),
    /r1c3 is no part/,
  ],
  [
    caseFile(
      '{rows: 4, cols: 4, symbols: [0, 1, 2, 3]}',
      'cage-shapes size 2 hidden [{"clue":"r1c1","sum":3,"known":[]}]',
    ),
    /Cage Shapes rule is only for whole boards up to 9×9, with digits from 1 to 9/,
  ],
])('refuses what is past a limit: %#', (file, message) => {
  expect(() => read(file)).toThrow(message);
});
