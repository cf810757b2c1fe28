import { expect, test } from 'vitest';
import { centreOf } from '../board/geometry';
import { selectionAfterCommand, selectionAfterStroke } from './selection';
import { cellsAfterDrag } from './stroke';

const size = { rows: 3, cols: 4 };
const after = (before, cells, more) =>
  selectionAfterStroke(before, { cells, phase: 'done', ...more }, () => [7, 8]);
const move = (before, down, right, extend) =>
  selectionAfterCommand(size, before, { type: 'move', down, right, extend });

test('a click selects one cell, and deselects the only selected one when it ends', () => {
  expect(after([1, 2], [2])).toEqual([2]);
  expect(after([2], [2], { phase: 'moving' })).toEqual([2]);
  expect(after([2], [2])).toEqual([]);
});

test('with a modifier, the first cell decides whether a drag adds or removes', () => {
  expect(after([1, 2], [3, 2], { extend: true })).toEqual([1, 3, 2]);
  expect(after([1, 2], [2, 3], { extend: true })).toEqual([1]);
});

test('a double click selects or adds similar cells, and leaves the cursor where it was made', () => {
  expect(after([1], [7], { similar: true })).toEqual([8, 7]);
  expect(after([1], [7], { similar: true, extend: true })).toEqual([1, 8, 7]);
});

test('a cancelled stroke puts the selection back', () => {
  expect(after([1], [4, 5], { phase: 'cancelled' })).toEqual([1]);
});

test('arrows move from the last cell, wrap and extend', () => {
  expect(move([5, 3], 0, 1)).toEqual([0]);
  expect(move([1], -1, 0)).toEqual([9]);
  expect(move([1, 2], 0, -1, true)).toEqual([2, 1]);
  expect(move([], 1, 0)).toEqual([0]);
});

test('inverting selects the rest', () => {
  expect(selectionAfterCommand({ rows: 1, cols: 3 }, [1], { type: 'invert' })).toEqual([0, 2]);
});

test('a fast drag skips nothing, and a diagonal one stays clean', () => {
  expect(cellsAfterDrag(size, [0], centreOf(size, 0), centreOf(size, 3))).toEqual([0, 1, 2, 3]);
  expect(cellsAfterDrag(size, [0], { x: 38, y: 28 }, { x: 166, y: 156 })).toEqual([0, 5, 10]);
});
