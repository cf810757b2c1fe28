import lz from 'lz-string';
import { expect, test } from 'vitest';
import { unreadOf } from '../../drawings/motifs';
import { sudokuBoard } from '../../grid/board';
import { DIGITS } from '../../testing/published';
import { readPuzzle } from '../read';

const regions = DIGITS.map((_, cell) => sudokuBoard().regions.findIndex((box) => box.includes(cell)));

function read(constraints, cells = DIGITS.map((value, cell) => ({ value, given: cell === 0 }))) {
  const puzzle = {
    name: 'T',
    author: 'A',
    comment: 'Words.',
    cells,
    constraints: [{ type: 0 }, { type: 1, regions }, ...constraints],
  };
  return readPuzzle(
    `https://sudokumaker.app/?puzzle=${lz.compressToEncodedURIComponent(JSON.stringify({ formatVersion: '1.5.0', puzzle }))}`,
  ).puzzle;
}

test('a full grid of values is the answer, and a part of one is nothing', () => {
  expect(read([])).toMatchObject({
    title: 'T',
    setter: 'A',
    prose: 'Words.',
    board: sudokuBoard(),
    answer: DIGITS,
    givens: [3, ...Array(80).fill(0)],
  });
  expect(
    read(
      [],
      DIGITS.map((value, cell) => (cell ? { value } : {})),
    ).answer,
  ).toBeUndefined();
});

test.each([
  [{ type: 13 }, { kind: 'anti-knight' }],
  [
    { type: 200, clues: [{ value: 1, edge: 19 }] },
    { kind: 'difference', cells: [9, 10], value: 1 },
  ],
  [
    { type: 202, clues: [{ value: 10, edge: 17 }] },
    { kind: 'xv', cells: [8, 17], value: 10 },
  ],
  [
    { type: 300, slow: true, thermometers: [[2, 1]] },
    { kind: 'slow-thermometer', cells: [2, 1] },
  ],
  [
    { type: 301, cages: [{ cells: [1, 0], value: 0 }] },
    { kind: 'killer', cells: [0, 1] },
  ],
  [
    { type: 303, clues: [{ corner: 11, digits: [4] }] },
    { kind: 'quadruple', cells: [0, 1, 9, 10], digits: [4] },
  ],
  [
    { type: 406, lines: [[0, 1]], groups: [340, 682] },
    { kind: 'parity-line', cells: [0, 1] },
  ],
  [
    { type: 408, bulbsWithArrows: [{ bulbCells: [0], arrows: [[0, 1, 2]] }] },
    { kind: 'arrow', circle: [0], cells: [1, 2] },
  ],
  [
    { type: 500, clues: [{ value: 9, outerCell: 33, diagonal: 1 }] },
    { kind: 'little-killer', cells: [9, 1], value: 9 },
  ],
])('reads constraint %#', (constraint, rule) => {
  expect(read([constraint, { type: 12, disabled: true }]).rules).toEqual([rule]);
});

test("a setter's code is named, and a line that we do not know is drawn", () => {
  const puzzle = read([
    { type: 1000, definition: { name: 'Path', backend: { code: 'throw 1' } }, cells: 'anything' },
    { type: 405, lines: [[0, 1, 2]], style: { color: '#aaaaaa' } },
  ]);
  expect(unreadOf(puzzle)).toEqual([
    'sequence lines',
    expect.stringMatching(/"Path", which is never run/),
    'grey line',
  ]);
});

test('reads fog, with its patterns and triggers', () => {
  const custom = {
    type: 4001,
    patterns: [1],
    overrides: DIGITS.map((_, cell) => cell).slice(1),
    triggers: [{ label: 'a', cells: [5] }],
    effects: [{ label: 'a', cells: [80] }],
  };
  expect(read([{ type: 4000, cells: [0] }, custom]).fog).toEqual({
    lit: [0],
    triggers: [
      { cells: [0], clears: [1, 9] },
      { cells: [5], clears: [80] },
    ],
  });
});
