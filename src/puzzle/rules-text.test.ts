import { expect, test } from 'vitest';
import { casePuzzle } from '../testing/case-puzzle';
import { sudokuBoard } from '../grid/board';
import { rulesText } from './rules-text';

const wording = (board, rules = []) => rulesText({ board, rules }).map(({ text }) => text);

test.each([
  ['pigeon-01', ['Sudoku', 'Pigeon Cage']],
  ['shapes-01', ['Sudoku', 'Cage Shapes']],
  ['hidden-01', ['Sudoku', 'Pigeon Cage', 'Hidden pigeon cages']],
  ['mixed-01', ['Sudoku', 'Killer cages', 'Cage Shapes', 'Pigeon Cage']],
])('%s has just its own rules', (name, headings) => {
  expect(rulesText(casePuzzle(`${name}.rules.md`)).map(({ heading }) => heading)).toEqual(headings);
});

test('claims no house that the board lacks', () => {
  expect(wording({ rows: 1, cols: 2, digits: [1, 2, 4], regions: [], houses: [] })).toEqual([
    'Put 1, 2 or 4 in every cell.',
  ]);
  expect(wording(sudokuBoard(5))[0]).toContain('in a row or column.');
});

test('spells out a house that the board does not draw', () => {
  const board = sudokuBoard(4);
  expect(wording({ ...board, houses: [...board.houses, [0, 5, 10, 15]] })[0]).toContain(
    'r1c1 r2c2 r3c3 r4c4',
  );
});

test('says which killer cages may repeat', () => {
  const rules = [
    { kind: 'killer', cells: [0, 1], sum: 3 },
    { kind: 'killer', cells: [11, 12], repeats: true },
  ];
  expect(wording(sudokuBoard(), rules)[1]).toMatch(/if it has one.*except in those that start at r2c3\./);
});

test("explains the puzzle's own label, and no label where it has none", () => {
  expect(rulesText(casePuzzle('pigeon-11.rules.md'))[1].text).toContain(
    '8-150 means that the loop has 8 cages',
  );
  expect(rulesText(casePuzzle('edge-02.rules.md'))[1].text).not.toContain('label');
});

test('tells two declarations of one rule apart', () => {
  const shapes = (size, clue) => ({
    kind: 'shapes',
    size,
    cages: [{ clue, known: [clue], sum: 9 }],
    free: [],
  });
  const [, first, second] = wording(sudokuBoard(), [shapes(2, 0), shapes(3, 40)]);
  expect(first).toContain('in r1c1 belongs to a hidden cage of 2 cells');
  expect(second).toContain('in r5c5 belongs to a hidden cage of 3 cells');
});
