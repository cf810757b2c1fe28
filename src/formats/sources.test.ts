// Files that are read otherwise than their own source says, if a reader goes by appearances.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foggedCells, withUncoveredGivens } from '../puzzle/fog';
import { afterMoves, startPosition } from '../puzzle/position';
import { gridText } from '../puzzle/solution';
import { search } from '../solver/search';
import { dataIn } from '../testing/links';
import { finish } from '../util/job';
import { range } from '../util/lists';
import { untitled } from './common/opened';
import { shortIdIn } from './links/read';
import { readPuzzle } from './read';
import { writePuzzle } from './write';

const textOf = (file) => readFileSync(new URL(`../testing/sources/${file}`, import.meta.url), 'utf8');
const puzzleIn = (file) => readPuzzle(textOf(file)).puzzle;

const squares = range(4).map(() => range(4).map(() => ({})));
const sudokuPad = (fields) => readPuzzle(JSON.stringify({ cells: squares, ...fields })).puzzle;
const fpuzzles = (fields) => readPuzzle(JSON.stringify({ grid: squares, ...fields })).puzzle;

const litIn = (puzzle, { digits } = startPosition(puzzle)) =>
  range(digits.length).filter((cell) => !foggedCells(puzzle, digits).includes(cell));

test.each(JSON.parse(textOf('expected.json')))('$file has $solutions solutions', ({ file, grid }) => {
  const puzzle = puzzleIn(file);
  expect([puzzle.unread, puzzle.drawings]).toEqual([undefined, undefined]);
  expect(finish(search(puzzle)).solutions.map(({ digits }) => gridText(digits))).toEqual(grid ? [grid] : []);
});

test('lights may be listed in a cage’s text', () => {
  expect(litIn(puzzleIn('sp-foglight-text.json'))).toEqual([0, 1, 6, 7]);
  expect(fpuzzles({ cage: [{ value: 'foglight: r2c2' }] }).fog).toEqual({ lit: [5] });
});

test('a range of cells is cut to the board', () => {
  expect(sudokuPad({ foglight: ['r4c3-r99c99'.repeat(20_000)] }).fog).toEqual({ lit: [14, 15] });
});

test('a given fires a trigger only when it is typed in', () => {
  expect(litIn(puzzleIn('or-fog-given-trigger.rules.md'))).toEqual([0]);
  const triggers = [0, 1, 2].map((cell) => ({ cells: [cell], clears: [cell + 1] }));
  const puzzle = {
    ...untitled(),
    givens: untitled().givens.with(1, 5).with(2, 6),
    fog: { lit: [], triggers },
  };
  const afterTyping = (cell, value) => {
    const start = startPosition(puzzle);
    return litIn(
      puzzle,
      afterMoves(start, [withUncoveredGivens(puzzle, start, [{ layer: 'digits', cell, value }])]),
    );
  };
  expect([afterTyping(0, 1), afterTyping(1, 5)]).toEqual([[1], [2]]);
});

test.each([
  ['app.crackingthecryptic.com/webapp/Qx7TmB2hLd', 'Qx7TmB2hLd'],
  ['app.crackingthecryptic.com/sudoku/N4bT7gHq2R', 'N4bT7gHq2R'],
  ['sudokupad.app/ctc-a-name-that-is-longer-than-most-are', 'ctc-a-name-that-is-longer-than-most-are'],
])('%s is a short link', (address, id) => {
  expect(shortIdIn(`https://${address}`)).toBe(id);
});

test('a region that may hold repeats is only drawn for SudokuPad, and comes back', () => {
  const puzzle = puzzleIn('write-top-regions.rules.md');
  const link = writePuzzle(puzzle, 'sudokupad');
  expect([dataIn(link).regions.length, dataIn(link).lines.length]).toEqual([9, 12]);
  expect(readPuzzle(link)).toMatchObject({ puzzle, notices: [] });
});

test.each([
  ['?', '', []],
  ['0', '', []],
  ['0', 'A cage shows its difference.', ['0']],
  ['<5', '', ['<5']],
])('a killer cage labelled %s has no sum and no repeats', (value, ruleset, labels) => {
  const { rules, drawings = [] } = fpuzzles({ ruleset, killercage: [{ cells: ['R1C2', 'R2C3'], value }] });
  expect([rules, drawings.map(({ label }) => label)]).toEqual([[{ kind: 'killer', cells: [1, 6] }], labels]);
});

test('the ratios that f-puzzles forbids are written only where its dots say the same', () => {
  const dot = { kind: 'ratio', cells: [0, 1], value: 3 };
  const keyFor = (values) =>
    dataIn(
      writePuzzle(
        { ...untitled(), rules: [dot, { kind: 'no-ratio', values, except: [[0, 1]] }] },
        'fpuzzles',
      ),
    ).negative;
  expect([keyFor([3]), keyFor([2])]).toEqual([['ratio'], undefined]);
});

test('an export of version 0.2 keeps the ratio that it forbade', () => {
  const { puzzle, notices } = readPuzzle(textOf('no-ratio-0.2.txt'));
  expect([puzzle.rules.find(({ kind }) => kind === 'no-ratio').values, notices]).toEqual([[2], []]);
});

test('SudokuPad’s cages are read by their logic, whatever their style', () => {
  const cells = [
    [0, 1],
    [1, 2],
  ];
  expect(sudokuPad({ cages: [{ cells, style: 'box', unique: true, sum: 5 }] }).rules).toEqual([
    { kind: 'killer', cells: [1, 6], sum: 5 },
  ]);
  expect(sudokuPad({ cages: [{ cells, cageValue: 'r1c2=5' }] }).rules).toEqual([
    { kind: 'killer', cells: [1, 6], sum: 5 },
  ]);
  expect(sudokuPad({ metadata: { norowcol: true } }).board.houses).toEqual([]);
});

const WORDS = 'The top left digit is even.';

test.each([
  sudokuPad({ metadata: { description: WORDS } }),
  sudokuPad({ metadata: { rules: 'Sudoku.', 'extra rule': WORDS } }),
  sudokuPad({ ruleset: WORDS }),
  sudokuPad({ cages: [{ value: WORDS }] }),
  fpuzzles({ rules: [WORDS] }),
  fpuzzles({ cage: [{ cells: [], value: `twist: ${WORDS}` }] }),
  readPuzzle(JSON.stringify({ puzzle: { description: WORDS, cells: squares.flat(), constraints: [] } }))
    .puzzle,
  readPuzzle(`---\nformat: open-rules\nnotes: ${WORDS}\n---\n\`\`\`rules\nsudoku 9x9\n\`\`\``).puzzle,
])('a setter’s words in any field are prose, %#', ({ prose, unread }) => {
  expect([prose, unread]).toEqual([expect.stringContaining(WORDS), undefined]);
});

test('a closing message is no prose, and an unknown switch is a rule', () => {
  expect(sudokuPad({ metadata: { msgcorrect: 'Well done, you.', antiqueen: true } })).toMatchObject({
    prose: '',
    unread: ['a rule called "antiqueen"'],
  });
});

test('characters that XML forbids are taken out of all text', () => {
  const text = 'a\uffff\ufffe\ud800\u0001b';
  const puzzle = sudokuPad({
    title: text,
    overlays: [{ center: [0.5, 0.5], text }],
    cages: [{ cells: [[0, 0]], value: text }],
  });
  expect([puzzle.title, ...puzzle.drawings.map((glyph) => glyph.text ?? glyph.label)]).toEqual([
    'ab',
    'ab',
    'ab',
  ]);
});
