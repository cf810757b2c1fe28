import { expect, test } from 'vitest';
import { conflicts } from '../checking/conflicts/conflicts';
import { startPosition } from '../puzzle/position';
import { clue } from '../testing/every-kind';
import { puzzleOf } from '../testing/shorthand';

test.each([
  ['even', [3], 'r1c1 is marked as even, so it cannot be 3.'],
  ['thermometer', [5, 3], 'Digits rise along a thermometer, but the 3 in r1c2 comes after the 5 in r1c1.'],
  ['thermometer', [0, 0, 2], 'The 2 in r1c3 is too low: its thermometer needs 2 smaller digits before it.'],
  ['thermometer', [0, 9], 'The 9 in r1c2 is too high: its thermometer needs 1 greater digit after it.'],
  [
    'thermometer',
    [5, 0, 6],
    'The thermometer has 1 cell between the 5 in r1c1 and the 6 in r1c3, and too few digits lie between those.',
  ],
  [
    'slow-thermometer',
    [5, 0, 3],
    'Digits never fall along a slow thermometer, but the 3 in r1c3 comes after the 5 in r1c1.',
  ],
])('a conflict on a %s with %j names the digits at fault', (kind, digits, text) => {
  const problem = puzzleOf(clue(kind, 'r1c1 r1c2 r1c3'));
  const position = startPosition({ givens: problem.givens.map((_, cell) => digits[cell] ?? 0) });
  expect(conflicts(problem, position).map((conflict) => conflict.text)).toEqual([text]);
});
