import { expect, test } from 'vitest';
import { clue, MARKS } from '../../src/testing/every-kind';
import { cells, puzzleOf } from '../../src/testing/shorthand';
import { range } from '../../src/util/lists';
import { frameOf } from './frame';
import { figuresInSight } from './in-sight';
import { pointsOnPath } from './path-points';
import { pictureOf, simplified } from './picture';

function framed(puzzle) {
  const frame = frameOf(puzzle.board, pictureOf(puzzle).bounds, true);
  const [left, top, width, height] = frame.viewBox.split(' ').map(Number);
  const margins = { left: -left, top: -top, right: left + width - 576, bottom: top + height - 576 };
  return { ...frame, margins, wide: Object.keys(margins).filter((side) => margins[side] > 25) };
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
  const seen = figuresInSight(puzzle.board, pictureOf(puzzle).over, cells('r1c2 r2c1 r2c2 r2c3'));
  expect(seen.flatMap(({ lines = [] }) => lines.map((line) => line.trim()))).toEqual(['1']);
  expect(seen).toHaveLength(2);
});

test('a path’s points follow its relative and repeated commands', () => {
  const points = pointsOnPath('M1 1 2 1v2h-.5z m1e1 0a1 1 0 0 1 2-1');
  expect(points.map(({ x, y }) => `${x},${y}`).join(' ')).toBe('1,1 2,1 2,3 1.5,3 11,1 13,0');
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
