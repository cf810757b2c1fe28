import { expect, test } from 'vitest';
import { range } from '../../../src/util/lists';
import { blankPuzzle, intoRegion, toggleGiven } from './grid';
import { record, startHistory, undo, extrasOf, historyOf } from './history';

const EDITS = [
  (draft) => toggleGiven(draft, [0], 1),
  (draft) => ({ ...draft, symmetry: 'half-turn' }),
  (draft) => intoRegion(draft, 0, [2]),
  (draft) => ({ ...draft, symmetry: undefined, title: 'Mine' }),
  (draft) => ({ ...draft, pins: [{ cage: 0, sum: 12 }] }),
];

const edited = (edits) =>
  edits.reduce((history, edit) => record(history, edit(history.draft)), startHistory(blankPuzzle(4)));

/** Through JSON, as in a backup. */
const stored = (history) => JSON.parse(JSON.stringify({ puzzle: history.draft, ...extrasOf(history) }));

test('every step of undo and redo comes back', () => {
  const history = undo(undo(edited(EDITS)));
  expect(historyOf(stored(history))).toEqual(history);
});

test('a step holds only what it changes, and the latest hundred are kept', () => {
  const { undo: steps } = stored(edited(range(150).map((n) => (draft) => ({ ...draft, title: `${n}` }))));
  expect([steps.length, steps[0]]).toEqual([100, { title: '148' }]);
});

test('a damaged step costs only the steps before it', () => {
  const history = edited(EDITS);
  const saved = stored(history);
  saved.undo[2] = { givens: 'none' };
  expect(historyOf(saved)).toEqual({ ...history, past: history.past.slice(-2) });
});

test('damaged aids cost only themselves', () => {
  const saved = { puzzle: blankPuzzle(4), aids: { pins: 'none' } };
  expect(historyOf(saved).draft).toEqual(saved.puzzle);
});
