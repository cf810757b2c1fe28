import fc from 'fast-check';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { sudokuBoard } from '../grid/board';
import { anyBoard, anyPuzzle, anySquareBoard, anyText } from '../testing/any-puzzle';
import { casePuzzle } from '../testing/case-puzzle';
import { CASES } from '../testing/cases';
import { clue } from '../testing/every-kind';
import { dataIn } from '../testing/links';
import { readPuzzle } from './read';
import { untitled } from './common/opened';
import { validPuzzle } from './common/validate';
import { writePuzzle } from './write';

const seeded = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100) };

const cases = CASES.map(({ file }) => casePuzzle(file));

describe.each(['open-rules', 'fpuzzles', 'sudokupad', 'share'])('%s', (format) => {
  const expectRoundTrip = (puzzle) => {
    const opened = readPuzzle(writePuzzle(puzzle, format));
    expect(opened.puzzle).toEqual(validPuzzle(puzzle));
  };

  test('every case is read back as written', () => {
    cases.forEach(expectRoundTrip);
  });

  test('any puzzle that it holds is read back as written', () => {
    fc.assert(
      fc.property(anyPuzzle(format === 'fpuzzles' ? anySquareBoard : anyBoard), expectRoundTrip),
      seeded,
    );
  });

  test('refuses a draft whose labels do not pair up', () => {
    const cages = [{ clue: 0, known: [0], label: { cages: 2, total: 34 } }];
    const draft = { ...untitled(), rules: [{ kind: 'pigeon', cages, free: [] }] };
    expect(() => writePuzzle(draft, format)).toThrow('do not pair up');
  });

  test('refuses what would be too large to read back', () => {
    expect(() => writePuzzle({ ...untitled(), prose: 'é'.repeat(1_100_000) }, format)).toThrow(/[12] MB/);
  });
});

test('f-puzzles holds any board exactly, or refuses it', () => {
  fc.assert(
    fc.property(anyPuzzle(), (puzzle) => {
      let link;
      try {
        link = writePuzzle(puzzle, 'fpuzzles');
      } catch (error) {
        expect(error.message).toMatch(/^f-puzzles holds only/);
        return;
      }
      expect(readPuzzle(link).puzzle).toEqual(validPuzzle(puzzle));
    }),
    seeded,
  );
});

test.each([
  [{ rows: 1, cols: 2, digits: [1, 2], regions: [], houses: [] }, 'square grids'],
  [{ ...sudokuBoard(4), digits: [1, 2, 3, 9] }, 'the digits 1 to 4'],
  [{ ...sudokuBoard(4), houses: [] }, 'no repeats in any row'],
])('f-puzzles says why it cannot hold a board', (board, cause) => {
  const puzzle = { ...untitled(), board, givens: Array(board.rows * board.cols).fill(0) };
  expect(() => writePuzzle(puzzle, 'fpuzzles')).toThrow(cause);
});

test('prose in a case file is no more than text to a Markdown viewer', () => {
  fc.assert(
    fc.property(anyText, (prose) => {
      const [, body] = writePuzzle({ ...untitled(), prose }, 'open-rules').split('sudoku 9x9\n```');
      expect(marked.parse(body)).not.toMatch(/<(script|!--|strong|a |code class)/);
    }),
    seeded,
  );
});

test('a case file has givens as pairs, a rule a line, and the definition of our own kind', () => {
  const text = writePuzzle(casePuzzle('pigeon-11.rules.md'), 'open-rules');
  expect(text).toContain('\ngivens: r1c7=8 r2c1=4 ');
  expect(text).toMatch(
    /\nsudoku 9x9\n#pigeon-loops cages \[.*\] free \[\]\n```\n\n```custom-rules\n- id: pigeon-loops\n/,
  );
});

test('two outside clues for one column are drawn apart', () => {
  const rules = [clue('numbered-room', 'r1c2 r2c2', '3'), clue('sandwich', 'r1c2 r2c2', '15')];
  const { overlays } = dataIn(writePuzzle({ ...untitled(), rules }, 'sudokupad'));
  const [near, far] = overlays.filter(({ text }) => text).map(({ center: [row] }) => row);
  expect(near - far).toBeGreaterThan(0.7);
  // f-puzzles draws the sandwich itself, in row 0.
  const { text } = dataIn(writePuzzle({ ...untitled(), rules }, 'fpuzzles'));
  expect(text[0].cells).toContain('R-1C2');
});
