import { expect, test } from 'vitest';
import { clue, MARKS } from '../../../src/testing/every-kind';
import { cells, puzzleOf } from '../../../src/testing/shorthand';
import { allPairs, range } from '../../../src/util/lists';
import { cluesByCell, flagPath } from '../cells/clues';
import { polyline } from './svg-parts';
import { extentOf } from './extent';
import { overlap, xy } from '../geometry';
import { partsClearOfFog } from './fog';
import { strokesOfPath } from '../geometry/path-points';
import { pictureOf, simplified } from './picture';

function framed(puzzle) {
  const extent = extentOf(puzzle.board, pictureOf(puzzle).bounds, true);
  const [left, top, width, height] = extent.viewBox.split(' ').map(Number);
  const margins = { left: -left, top: -top, right: left + width - 576, bottom: top + height - 576 };
  return { ...extent, margins, wide: Object.keys(margins).filter((side) => margins[side] > 25) };
}

test('only the sides with outside clues get a margin, and the numbers keep out of it', () => {
  expect(framed(puzzleOf()).viewBox).toBe('-22 -22 601 601');
  const above = framed(puzzleOf(clue('sandwich', 'r1c2 r2c2', '15')));
  expect(above.wide).toEqual(['top']);
  expect([above.coordinates.x < 0, above.coordinates.y > 576]).toEqual([true, true]);
  const allRound = puzzleOf(...MARKS);
  const { coordinates, smallPrint } = framed(allRound);
  expect(coordinates.x + smallPrint / 2).toBeLessThan(pictureOf(allRound).bounds.left);
});

test('a far-off drawing cannot shrink the grid away, and a white one takes no room', () => {
  const line = (colour) => ({
    type: 'line',
    points: [0, 900].map((x) => ({ x, y: 1 })),
    width: 0.01,
    colour,
  });
  expect(framed({ ...puzzleOf(), drawings: [line('#000000')] }).margins.right).toBeLessThan(5 * 64);
  expect(framed({ ...puzzleOf(), drawings: [line('#ffffff')] }).wide).toEqual([]);
});

test('a thick line lies under a thin one, whichever rule came first', () => {
  const { under } = pictureOf(puzzleOf(clue('between', 'r1c1 r1c2 r1c3'), clue('renban', 'r1c2 r2c2')));
  expect(under[0].width).toBeGreaterThan(under[1].width);
});

test('a thumbnail draws a grid full of lines and dots in a few paths', () => {
  const rules = range(9).flatMap((n) => [
    clue('thermometer', `r${n + 1}c1 r${n + 1}c2`),
    clue('difference', `r${n + 1}c4 r${n + 1}c5`),
  ]);
  const { under, over } = pictureOf(puzzleOf(...rules));
  expect([under.length + over.length, simplified(under).length + simplified(over).length]).toEqual([27, 3]);
});

test('fog takes out what it wholly covers, down to single digits of a clue on its edge', () => {
  const puzzle = puzzleOf(clue('quadruple', 'r1c1 r1c2 r2c1 r2c2', '1258'), clue('xv', 'r2c2 r2c3'));
  const seen = partsClearOfFog(puzzle.board, pictureOf(puzzle).over, cells('r1c2 r2c1 r2c2 r2c3'));
  expect(seen.flatMap(({ lines = [] }) => lines.map((line) => line.trim()))).toEqual(['1']);
});

test('a path’s points follow its relative and repeated commands', () => {
  const strokes = strokesOfPath('M1 1 2 1v2h-.5z m1e1 0l2-1');
  expect(strokes.map(polyline)).toEqual(['M1 1L2 1L2 3L1.5 3L1 1', 'M11 1L13 0']);
});

test.each([
  ['M0 0a5 5 0 0110 0', '5 -5'],
  ['M0 0A5 5 0 0 0 8 0', '4 2'],
  ['M0 0A5 5 0 1 0 8 0', '4 8'],
  ['M0 0A2 1 90 0 1 0 8', '2 4'],
  ['M0 0Q2 4 4 0t4 0', '6 -2'],
  ['M0 0c0 4 4 4 4 0S8-4 8 0', '6 -3'],
])('the last curve of %s has its middle at %s', (data, middle) => {
  expect(xy(strokesOfPath(data)[0].at(-7))).toBe(middle);
});

test('a setter’s circle lies under the player’s colours, unless it is there to cover something', () => {
  const circle = {
    type: 'shape',
    at: { x: 0.5, y: 0.5 },
    width: 0.8,
    height: 0.8,
    fill: '#ffffff',
    over: true,
  };
  const line = {
    type: 'line',
    points: [circle.at, { x: 2, y: 0.5 }],
    width: 0.1,
    colour: '#000000',
    over: true,
  };
  const overIn = (...drawings) => pictureOf({ ...puzzleOf(), drawings }).over.length;
  expect([overIn(circle, line), overIn(line, circle)]).toEqual([1, 2]);
});

test('outside clues on one spot keep off one another', () => {
  const puzzle = puzzleOf(
    clue('little-killer', 'r1c6 r2c7', '28'),
    clue('sandwich', 'r1c5 r2c5', '25'),
    clue('little-killer', 'r1c4 r2c3', '22'),
    clue('x-sum', 'r1c5 r2c5', '38'),
    clue('skyscraper', 'r5c9 r5c8', '4'),
    clue('numbered-room', 'r5c9 r5c8', '7'),
  );
  const numbers = pictureOf(puzzle).over.filter(({ lines }) => lines);
  expect(numbers).toHaveLength(6);
  expect(allPairs(numbers).filter(([a, b]) => overlap(a.box, b.box))).toEqual([]);
});

test('two lines that end in one cell are not drawn as one', () => {
  const { under } = pictureOf(puzzleOf(clue('renban', 'r1c1 r1c2'), clue('renban', 'r1c2 r1c3')));
  expect(overlap(under[0].box, under[1].box)).toBe(false);
});

test('a conflict’s corner gives way to a quadruple, and to four', () => {
  const flagWith = (...corners) => {
    const puzzle = puzzleOf(...corners.map((names) => clue('quadruple', names, '1258')));
    return flagPath(cluesByCell(puzzle, pictureOf(puzzle).over, [])[10].boxes, { x: 64, y: 64 });
  };
  const round = ['r2c2 r2c3 r3c2 r3c3', 'r2c1 r2c2 r3c1 r3c2', 'r1c2 r1c3 r2c2 r2c3', 'r1c1 r1c2 r2c1 r2c2'];
  expect([flagWith(), flagWith(round[0]), flagWith(...round)]).toEqual([
    'M64 64m63 49v14h-14z',
    'M64 64m1 49v14h14z',
    'M64 64m23 63l9-9 9 9z',
  ]);
});
