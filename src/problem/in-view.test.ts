import { expect, test } from 'vitest';
import { cellsOf } from '../grid/board';
import { cluesOf } from '../puzzle/clues';
import { picturesApart } from '../puzzle/pictures-apart';
import { asStated } from '../puzzle/problem';
import { clue } from '../testing/every-kind';
import { cells, puzzleOf } from '../testing/shorthand';
import { inView } from './in-view';

const seen = (rule, fogged) => cluesOf(inView(asStated(puzzleOf(rule)), cells(fogged)));

const ROW = 'r1c1 r1c2 r1c3 r1c4 r1c5';

test.each([
  ['thermometer', ROW, 'r1c3', ['r1c1 r1c2']],
  ['thermometer', ROW, 'r1c1', []],
  ['whispers', ROW, 'r1c3', ['r1c1 r1c2', 'r1c4 r1c5']],
  ['renban', ROW, 'r1c5', []],
  ['renban', ROW, 'r9c9', [ROW]],
  // Nothing in view tells where its middle is.
  ['palindrome', ROW, 'r1c1 r1c5', []],
  ['region-sum', 'r1c3 r1c4 r1c5 r1c6 r1c7 r1c8', 'r1c8', ['r1c3 r1c4 r1c5 r1c6']],
  ['difference', 'r1c1 r1c2', 'r1c1', ['r1c1 r1c2']],
  ['difference', 'r1c1 r1c2', 'r1c1 r1c2', []],
  ['odd', 'r1c1 r5c5', 'r5c5', ['r1c1']],
  ['maximum', 'r1c1 r5c5 r5c6', 'r5c6', ['r1c1']],
  ['counting-circles', 'r1c1 r5c5', 'r9c9', []],
  ['equal-sums', 'r1c1 r3c3 r5c5 r5c6', 'r5c6', ['r1c1 r3c3']],
])('of a %s on %s, fog on %s leaves %j', (kind, names, fogged, parts) => {
  expect(seen(clue(kind, names), fogged)).toEqual(parts.map((part) => clue(kind, part)));
});

test('a negative rule spares each edge whose dot the fog would hide', () => {
  const rule = { kind: 'non-consecutive', values: [1], except: [[0, 1]] };
  expect(seen(rule, 'r9c8 r9c9')).toEqual([{ ...rule, except: [cells('r1c1 r1c2'), cells('r9c8 r9c9')] }]);
});

const outside = clue('x-sum', 'r1c2 r2c2', '20');
const inside = { kind: 'sandwich', cells: cells('r1c2 r2c2 r3c2'), value: 5 };

test('fog hides an outside clue only if it stands on part of a line', () => {
  const whole = asStated(puzzleOf(outside, inside));
  expect(cluesOf(inView(whole, cellsOf(whole.board)))).toEqual([outside]);
  expect([seen(inside, 'r3c2'), seen(inside, 'r4c2')]).toEqual([[], [inside]]);
});

test('one on part of a line takes no place outside the grid', () => {
  const alone = [inside, outside].map((rule) => picturesApart(puzzleOf(rule))[0]);
  expect(picturesApart(puzzleOf(inside, outside))).toEqual(alone);
});
