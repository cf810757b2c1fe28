import { expect, test } from 'vitest';
import { sudokuBoard } from '../grid/board';
import { gridPicture } from './grid-picture';

test('draws boxes, and a dot for an empty cell', () => {
  expect(gridPicture(sudokuBoard(4), [1, 2, 3, 4, 3, 4]).split('\n')).toEqual([
    '┌─────┬─────┐',
    '│ 1 2 │ 3 4 │',
    '│ 3 4 │ . . │',
    '├─────┼─────┤',
    '│ . . │ . . │',
    '│ . . │ . . │',
    '└─────┴─────┘',
  ]);
});

test('draws odd regions on a board that is not square', () => {
  const board = { rows: 2, cols: 3, digits: [1], regions: [[0, 1, 3]], houses: [] };
  expect(gridPicture(board, [1, 2, 3, 4, 5, 6]).split('\n')).toEqual([
    '┌───────┬───┐',
    '│ 1   2 │ 3 │',
    '│   ┌───┘   │',
    '│ 4 │ 5   6 │',
    '└───┴───────┘',
  ]);
});
