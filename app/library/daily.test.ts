import { expect, test } from 'vitest';
import { dateOf, storedDate } from './daily';

test('the date is the player’s own, right up to midnight', () => {
  expect([new Date(2027, 0, 5, 0, 0), new Date(2027, 0, 5, 23, 59)].map(dateOf)).toEqual([
    '2027-01-05',
    '2027-01-05',
  ]);
});

test.each([
  ['2026-12-01', '2026-12-01'],
  ['2027-03-28', '2027-03-28'],
  ['2028-01-31', '2028-01-31'],
  ['2028-02-01', '2026-12-01'],
  ['2028-02-29', '2026-12-29'],
  ['2026-11-30', '2028-01-31'],
])('on %s the puzzle is that of %s', (date, stored) => {
  expect(storedDate(date, ['2026-12-01', '2028-01-31'])).toBe(stored);
});
