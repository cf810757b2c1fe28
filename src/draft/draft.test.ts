import { expect, test } from 'vitest';
import { pigeons, puzzleOf } from '../testing/shorthand';
import { draftOf, printed } from './draft';

const puzzle = puzzleOf(pigeons(['r3c4 r3c5 r3c6 r3c7']));

test('a copy leaves behind what its edits would make false', () => {
  const opened = { ...puzzle, answer: puzzle.givens.with(0, 1), unread: ['a rule'], fog: { lit: [] } };
  expect(draftOf(opened)).toEqual(puzzle);
});

test('a player gets none of the setter’s aids', () => {
  const draft = { ...puzzle, symmetry: 'half-turn', pins: [{ cage: 21, sum: 17 }], plan: [] };
  expect(printed(draft)).toEqual({ ...puzzle, setHere: true });
});
