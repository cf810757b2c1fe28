import { expect, test } from 'vitest';
import { setOf } from '../../src/grid/digits';
import { afterMoves } from '../../src/puzzle/position';
import { sampleWith } from '../../src/testing/notation-sample';
import { enter, erase, similarCells } from './entry';

const put = (layer, cell, ...digits) => ({
  layer,
  cell,
  value: layer === 'digits' ? (digits[0] ?? 0) : setOf(digits),
});

test.each(['digits', 'corner', 'centre', 'colours'])(
  'in %s, a number goes into all cells unless all have it',
  (layer) => {
    expect(enter(sampleWith(put(layer, 3, 7)), [3, 4], layer, 7)).toEqual([put(layer, 4, 7)]);
    expect(enter(sampleWith(put(layer, 3, 7), put(layer, 4, 7)), [3, 4], layer, 7)).toEqual([
      put(layer, 3),
      put(layer, 4),
    ]);
  },
);

test('a given can be coloured and nothing else, and does not stop a toggle', () => {
  expect(
    ['digits', 'corner', 'centre', 'colours'].map((layer) => enter(sampleWith(), [1], layer, 2).length),
  ).toEqual([0, 0, 0, 1]);
  expect(enter(sampleWith(put('digits', 3, 7)), [1, 3], 'digits', 7)).toEqual([put('digits', 3)]);
});

test('Delete clears one layer a press, the tool’s own first if it shows', () => {
  const role = { type: 'role', cell: 3, role: 'row' };
  const scene = sampleWith(
    put('digits', 3, 7),
    put('centre', 3, 1),
    put('corner', 3, 2),
    put('colours', 3, 4),
    role,
  );
  expect(erase(scene, [3], 'colours')).toEqual([put('colours', 3)]);
  expect(erase(scene, [3], 'link')).toEqual([{ erase: role }]);
  const cleared = [];
  for (
    let move;
    (move = erase(scene, [1, 3], 'corner')).length;
    scene.position = afterMoves(scene.position, [move])
  )
    cleared.push(move[0].layer ?? 'notes');
  expect(cleared).toEqual(['digits', 'corner', 'centre', 'colours', 'notes']);
});

test('Delete reaches a cage’s notes from any of its cells', () => {
  const sum = { type: 'sum', cage: 1, sum: 14 };
  expect(erase(sampleWith(sum), [39], 'sum')).toEqual([{ erase: sum }]);
  expect(erase(sampleWith(sum), [40], 'sum')).toEqual([]);
});

test('similar centre marks hold all the clicked ones, and similar corner marks any', () => {
  const marks = (layer) =>
    sampleWith(put(layer, 3, 1, 2), put(layer, 4, 1, 2, 3), put(layer, 5, 2), put(layer, 1, 1, 2));
  expect(similarCells(marks('centre'), 3, 'digits')).toEqual([3, 4]);
  expect(similarCells(marks('corner'), 3, 'digits')).toEqual([3, 4, 5]);
});

test('the tool decides between a digit and a colour, and a bare cell selects its cage', () => {
  const scene = sampleWith(put('digits', 20, 5), put('colours', 20, 4), put('colours', 21, 4));
  expect(similarCells(scene, 20, 'digits')).toEqual([1, 20]);
  expect(similarCells(scene, 20, 'colours')).toEqual([20, 21]);
  expect(similarCells(scene, 37, 'centre')).toEqual([36, 37, 38, 39]);
});
