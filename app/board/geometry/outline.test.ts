import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighboursOf } from '../../../src/grid/board';
import { range } from '../../../src/util/lists';
import { xy } from '.';
import { areaPath, dashedPath, outlineOf } from './outline';

const size = { rows: 3, cols: 4 };
const texts = (runs) => runs.map(([from, to]) => `${xy(from)} > ${xy(to)}`).sort();

test('an L is outlined by six runs, which meet at its inner corner', () => {
  expect(texts(outlineOf(size, [0, 4, 5], 4))).toEqual(
    [
      '4 4 > 60 4',
      '60 4 > 60 68',
      '60 68 > 124 68',
      '124 68 > 124 124',
      '4 124 > 124 124',
      '4 4 > 4 124',
    ].sort(),
  );
});

test('the end of one row does not touch the start of the next', () => {
  expect(outlineOf(size, [3, 4], 4)).toHaveLength(8);
});

test('an open side is left out', () => {
  expect(texts(outlineOf(size, [0], 4, (_, outside) => outside === 1))).toEqual(
    ['4 4 > 60 4', '4 4 > 4 60', '4 60 > 60 60'].sort(),
  );
});

test('any set of cells has a closed outline that follows every outer edge', () => {
  fc.assert(
    fc.property(fc.subarray(range(12)), (cells) => {
      const ends = outlineOf(size, cells, 4).flat().map(xy);
      for (const end of ends) expect(ends.filter((other) => other === end)).toHaveLength(2);
      const shared = cells.flatMap((cell) => neighboursOf(size, cell).filter((near) => cells.includes(near)));
      const length = outlineOf(size, cells, 0).reduce((sum, [a, b]) => sum + b.x - a.x + b.y - a.y, 0);
      expect(length).toBe(64 * (4 * cells.length - shared.length));
    }),
    { seed: 1 },
  );
});

test('a dashed run starts and ends with a dash', () => {
  expect(
    dashedPath([
      [
        { x: 4, y: 4 },
        { x: 60, y: 4 },
      ],
    ]),
  ).toMatch(/^M4 4L.*L60 4$/);
});

test('the area of a square of four cells has no hole in its middle', () => {
  expect(areaPath(size, [0, 1, 4, 5], 4)).toContain('M4 4h64v64h-64z');
});
