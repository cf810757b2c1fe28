import { expect, test } from 'vitest';
import { sudokuBoard } from '../../src/grid/board';
import { contentsOf } from './contents';

test('every kind of cage is counted apart', () => {
  const label = { cages: 2, total: 29 };
  const rules = [
    { kind: 'killer', cells: [0, 1] },
    { kind: 'killer', cells: [2, 3], sum: 5 },
    { kind: 'shapes', size: 3, cages: [{ clue: 9, known: [9], sum: 7 }], free: [] },
    {
      kind: 'pigeon',
      cages: [
        { clue: 18, known: [18, 19, 20, 21], label },
        { clue: 27, known: [27], label },
      ],
      free: [],
    },
  ];
  expect(contentsOf({ board: sudokuBoard(), givens: Array(81).fill(0), rules })).toEqual([
    '9×9 grid',
    'no givens',
    '2 killer cages',
    '1 hidden 3-cell cage',
    '1 pigeon cage',
    '1 hidden pigeon cage',
    '1 loop: 2-29',
  ]);
});
