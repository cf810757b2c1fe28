import { expect, test } from 'vitest';
import { clue, LINES, MARKS } from '../../../src/testing/every-kind';
import { at, cells, puzzleOf } from '../../../src/testing/shorthand';
import { describeClues } from './describe-clues';

const heard = (rules, name, fogged = []) => describeClues(puzzleOf(...rules), fogged)[at(name)];

test.each([
  [LINES, 'r1c2', 'thermometer from r1c1, cell 2 of 4, on to r2c3; sandwich 15 from above, cell 1 of 9'],
  [LINES, 'r1c4', 'arrow circle, on to r2c4'],
  [LINES, 'r3c5', 'arrow from r1c4, cell 2 of 2'],
  [LINES, 'r6c3', 'whispers line (least difference 5) from r5c1, cell 4 of 4'],
  [LINES, 'r9c9', 'falling diagonal'],
  [MARKS, 'r1c1', 'white dot (difference 1) with r1c2'],
  [MARKS, 'r5c1', 'quadruple 3 7 with r4c1, r4c2 and r5c2; skyscraper 4 from the right, cell 9 of 9'],
  [MARKS, 'r8c2', 'little killer 45 from below left, cell 2 of 9'],
  [MARKS, 'r6c9', 'clone matching the group at r6c5'],
])('a cell’s clues are spoken: %#', (rules, name, words) => {
  expect(heard(rules, name)).toBe(words);
});

test('a sign is spoken from each side as the rule holds', () => {
  const rules = [clue('greater-than', 'r1c1 r1c2')];
  expect(heard(rules, 'r1c1')).toBe('greater-than sign less than r1c2');
  expect(heard(rules, 'r1c2')).toBe('greater-than sign greater than r1c1');
});

test('a line that runs into fog gives away neither its length nor its far end', () => {
  const rules = [clue('thermometer', 'r1c1 r1c2 r1c3 r1c4')];
  const fogged = cells('r1c3 r1c4');
  expect(['r1c1', 'r1c2', 'r1c3'].map((name) => heard(rules, name, fogged))).toEqual([
    'thermometer partly in fog, with a circle here, joined to r1c2',
    'thermometer partly in fog, joined to r1c1 and r1c3',
    '',
  ]);
});

test('an outside clue on part of a line is spoken where it stands, and fog hides its number', () => {
  const rules = [{ kind: 'x-sum', cells: cells('r2c2 r2c3 r2c4'), value: 9 }];
  expect(heard(rules, 'r2c3')).toBe('X-sum 9 from r2c2, cell 2 of 3, on to r2c4');
  expect(heard(rules, 'r2c3', cells('r2c2'))).toBe('grey line partly in fog');
  expect(heard([clue('x-sum', 'r2c1 r2c2', '9')], 'r2c3', cells('r2c2'))).toBe(
    'X-sum 9 from the left, cell 3 of 9',
  );
});

test('a line is spoken by its looks, until the fog shows enough of it to count', () => {
  const line = (kind) => [clue(kind, 'r1c1 r1c2 r1c3 r1c4')];
  for (const kind of ['thermometer', 'palindrome', 'between'])
    expect(heard(line(kind), 'r1c2', cells('r1c1 r1c4'))).toBe(
      'grey line partly in fog, joined to r1c1 and r1c3',
    );
  const [renban] = line('renban');
  const recoloured = { ...puzzleOf(renban), colours: [{ clue: renban, colour: '#00aa00' }] };
  expect(describeClues(recoloured, cells('r1c4'))[0]).toBe('green line partly in fog, joined to r1c2');
});
