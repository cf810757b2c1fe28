import { expect, test } from 'vitest';
import { after, at, enter, pigeons, puzzleOf } from '../../../src/testing/shorthand';
import { allPairs } from '../../../src/util/lists';
import { around, centreOf, encloses, gridBounds, overlap } from '../geometry';
import { drawnCages } from './drawn-cages';
import { pictureReadings } from './reading-pictures';

const puzzle = puzzleOf(pigeons(['r1c1 r1c2 r2c1 r2c2', 'r2c3 r3c3 r3c4 r3c5', 'r8c9 r9c7 r9c8 r9c9']));

function pictures(readings, entries = '') {
  const { digits } = after(puzzle, enter(entries));
  return pictureReadings(
    puzzle.board,
    drawnCages(puzzle, {}),
    { digits, marked: [], headed: [], footed: [] },
    readings,
  );
}

const words = (tag) => tag?.pieces.map(({ text }) => text).join(' ');

test.each([
  [{ from: 0, target: at('r3c5'), sum: 17 }, 'A r3c5 17', 'B = 17', true],
  [{ target: at('r3c5'), sum: 17 }, '? r3c5 17', 'B = 17', true],
  [{ from: 0, target: at('r3c5') }, 'A r3c5', undefined, true],
  [{ from: 0, to: 2, sum: 23 }, 'A 23', 'C = 23', true],
  [{ from: 0, sum: 23 }, 'A 23', undefined, false],
  [{ from: 0, target: at('r3c5'), sum: 17, refuted: true }, 'A r3c5 17', undefined, true],
  [{ from: 0, to: 2 }, undefined, undefined, true],
])('%j shows what is known of it', (reading, sent, delivered, line) => {
  const [picture] = pictures([reading]);
  expect([words(picture.sent), words(picture.delivered), !!picture.route]).toEqual([sent, delivered, line]);
});

test('the sender’s digits that are placed are lit by their roles', () => {
  const [{ roles }] = pictures([{ from: 0, target: at('r3c5'), sum: 17 }], 'r1c1=5 r2c2=7');
  expect(roles).toEqual([
    { cell: at('r1c1'), role: 'column' },
    { cell: at('r2c2'), role: 'ones' },
  ]);
});

test('alternatives keep clear of each other, of their targets and of the edge, even from a corner', () => {
  const targets = ['r2c3', 'r3c4', 'r9c8'].map(at);
  const drawn = pictures(targets.map((target, n) => ({ from: 0, target, sum: 15 + n })));
  const tags = drawn.flatMap(({ sent, delivered }) => [sent.box, delivered.box]);
  const digits = targets.map((cell) => around(centreOf(puzzle.board, cell), 30, 30));
  expect(allPairs([...tags, ...digits]).filter(([a, b]) => overlap(a, b))).toEqual([]);
  expect(tags.filter((box) => !encloses(gridBounds(puzzle.board), box))).toEqual([]);
});
