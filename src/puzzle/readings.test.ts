import { expect, test } from 'vitest';
import { cellName, sudokuBoard } from '../grid/board';
import { ascending, unique } from '../util/lists';
import { loopReadings } from './readings';

test('on an ordinary board a loop can use 68 digit sets and twelve sums, each set with a 1 or a 2', () => {
  const board = sudokuBoard();
  const readings = loopReadings(board);
  expect(unique(readings.map(({ digits }) => digits))).toHaveLength(68);
  expect(readings.every(({ digits }) => digits & 0b11)).toBe(true);
  expect(ascending(readings.map(({ sum }) => sum))).toEqual([12, 13, 14, 15, 16, 17, 18, 19, 21, 23, 24, 25]);
  const targets = readings.map(({ target }) => cellName(board, target));
  for (const cell of ['r1c2', 'r2c1', 'r1c3', 'r3c1', 'r5c5']) expect(targets).not.toContain(cell);
});

test('the digits 1 to 4 add up to 10, which they cannot spell', () => {
  expect(loopReadings(sudokuBoard(4))).toEqual([]);
});
