import { expect, test } from 'vitest';
import { pigeons, puzzleOf } from '../testing/shorthand';
import { draftOf, printed } from './draft';

const puzzle = puzzleOf(pigeons(['r3c4 r3c5 r3c6 r3c7']));

test('a copy keeps everything, but holds apart what would hide or overrule a clue', () => {
  const opened = {
    ...puzzle,
    prose: 'Good luck!\n\nWind: No pigeon flies west.',
    ownWording: true,
    finish: 'Home at last.',
    answer: puzzle.givens.with(0, 1),
    unread: ['Wind', 'a comet'],
    fog: { lit: [1], triggers: [{ cells: [1], clears: [2] }] },
    drawings: [{ type: 'shade', cells: [3], colour: '#f9b0b0' }],
    setHere: true,
  };
  const draft = draftOf(opened);
  expect([draft.fog, draft.answer, draft.prose]).toEqual([undefined, undefined, 'Good luck!']);
  expect(printed(draft, draft.ownAnswer)).toEqual(opened);
});

test('without words of the setter’s, a player gets ours', () => {
  expect(printed({ ...puzzle, prose: ' ', ownWording: true }).ownWording).toBeUndefined();
});

test('a player gets none of the setter’s aids', () => {
  const draft = { ...puzzle, symmetry: 'half-turn', pins: [{ cage: 21, sum: 17 }], plan: [] };
  expect(printed(draft)).toEqual({ ...puzzle, setHere: true });
});
