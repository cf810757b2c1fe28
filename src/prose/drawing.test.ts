import { expect, it } from 'vitest';
import { asksForDrawing } from './drawing';

it.each([
  ['Draw a closed loop through the circles.', true],
  ['Divide the grid into nine regions.', true],
  ['The borders of the regions are to be determined.', true],
  ['Find a one-cell-wide path from corner to corner.', true],
  ['The drawn line is a palindrome. Not all dots are drawn.', false],
  ['Box borders divide the blue line into segments, whose sum must be determined.', false],
])('%s', (prose, asks) => expect(asksForDrawing(prose)).toBe(asks));
