import { expect, test } from 'vitest';
import { dateOf } from './daily';

test('the date is the player’s own, right up to midnight', () => {
  expect([new Date(2027, 0, 5, 0, 0), new Date(2027, 0, 5, 23, 59)].map(dateOf)).toEqual([
    '2027-01-05',
    '2027-01-05',
  ]);
});
