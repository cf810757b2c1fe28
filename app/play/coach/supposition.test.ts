import { expect, test } from 'vitest';
import { afterMoves, startPosition } from '../../../src/puzzle/position';
import { casePuzzle } from '../../../src/testing/case-puzzle';
import { enter } from '../../../src/testing/shorthand';
import { suppositionOf } from './supposition';

const puzzle = casePuzzle('hidden-01.rules.md');
const member = (cell, inside = true) => ({ note: { type: 'member', cage: 0, cell, inside } });

function supposing(edits, earlier = []) {
  const position = afterMoves(startPosition(puzzle), [earlier]);
  return suppositionOf(puzzle, afterMoves(position, edits), { before: { position }, edits });
}

test('a digit is denied in the cell’s marks, or struck out where it has none', () => {
  const marks = (value) => [{ layer: 'centre', cell: 0, value }];
  expect(supposing([enter('r1c1=1')], marks(0b11)).opposite).toEqual(marks(0b10));
  expect(supposing([enter('r1c1=1')]).opposite).toEqual([
    { note: { type: 'struck-digit', cell: 0, digit: 1 } },
  ]);
});

test('a digit that was typed over is not the supposition', () => {
  expect(supposing([enter('r1c1=1'), enter('r1c1=2'), enter('r1c2=3')]).text).toBe('r1c1 is 2');
});

test('a note is denied, but two made at once have no plain opposite', () => {
  expect(supposing([[member(7)]]).opposite).toEqual([member(7, false)]);
  expect(supposing([[member(7), member(8)], enter('r1c1=1')])).toBeUndefined();
});

test('to drop all sums but one supposes that one, and what follows from it is not the supposition', () => {
  const sum = (value) => ({ type: 'sum', cage: 0, sum: value });
  const noted = (...sums) => sums.map((value) => ({ note: sum(value) }));
  const edits = [[{ erase: sum(14) }], enter('r1c1=1')];
  expect(supposing(edits, noted(14, 15)).opposite).toEqual([{ erase: sum(15) }]);
  expect(supposing(edits, noted(14, 15, 16))).toBeUndefined();
  expect(supposing([[{ erase: sum(16) }], ...edits], noted(14, 15, 16)).text).toMatch(/sums to 15$/);
  expect(supposing([...edits, [{ erase: sum(16) }]], noted(14, 15, 16))).toBeUndefined();
});
