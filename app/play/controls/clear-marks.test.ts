import { expect, test } from 'vitest';
import { setOf } from '../../../src/grid/digits';
import { afterMoves, startPosition } from '../../../src/puzzle/position';
import { enter, puzzleOf } from '../../../src/testing/shorthand';
import { changeSettings } from '../../settings/settings';
import { withMarksCleared } from './clear-marks';

const caged = { ...puzzleOf(), rules: [{ kind: 'killer', cells: [20, 29, 30] }] };

/** The cells that lose a mark to a 5 in r3c3. */
function clearedBy(puzzle, marks, before = [], clearMarks = true) {
  changeSettings({ clearMarks });
  const marked = [21, 30, 80].map((cell) => ({ layer: 'centre', cell, value: setOf(marks) }));
  const position = afterMoves(startPosition(puzzle), [marked, before]);
  return withMarksCleared({ puzzle, position }, enter('r3c3=5'))
    .slice(1)
    .map(({ cell }) => cell);
}

test('a digit clears its marks from its houses and its cage, if that is asked for', () => {
  expect(clearedBy(caged, [5, 6])).toEqual([21, 30]);
  expect(clearedBy(caged, [5, 6], [], false)).toEqual([]);
});

test('a repeated digit clears nothing, and a last mark stays', () => {
  expect(clearedBy(caged, [5, 6], enter('r3c9=5'))).toEqual([]);
  expect(clearedBy(caged, [5])).toEqual([]);
});

test('no cage is given away through fog', () => {
  expect(clearedBy({ ...caged, fog: { lit: [] } }, [5, 6])).toEqual([21]);
});
