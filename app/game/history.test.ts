import { describe, expect, test } from 'vitest';
import { startPosition } from '../../src/puzzle/position';
import { casePuzzle } from '../../src/testing/case-puzzle';
import { replay } from './history';

const puzzle = casePuzzle('pigeon-01.rules.md');
const digit = (cell, value) => ({ type: 'play', move: [{ layer: 'digits', cell, value }] });
const arrow = {
  type: 'play',
  move: [{ note: { type: 'arrow', from: 0, to: { cage: 1 }, state: 'certain' } }],
};
const [undo, redo, restart, hint] = ['undo', 'redo', 'restart', 'hint'].map((type) => ({ type }));
const solvedAt = (elapsed) => ({ type: 'solved', elapsed });
const after = (...actions) =>
  replay(
    puzzle,
    actions.map((action) => ({ elapsed: 0, ...action })),
  );

describe('undo', () => {
  test('takes back one move, and redo brings it again', () => {
    expect(after(digit(0, 1), digit(0, 2), undo).position.digits[0]).toBe(1);
    expect(after(digit(0, 1), digit(0, 2), undo, undo, redo, redo).position.digits[0]).toBe(2);
  });

  test('stops at either end', () => {
    expect(after(digit(0, 1), undo, undo, redo, redo).cursor).toBe(1);
  });

  test('a new move discards what could be redone', () => {
    const { position, moves } = after(digit(0, 1), undo, digit(1, 2), redo);
    expect([position.digits[0], position.digits[1], moves.length]).toEqual([0, 2, 1]);
  });

  test('a rewind can be redone', () => {
    const { position } = after(digit(0, 1), digit(1, 2), digit(2, 3), { type: 'rewind', keep: 1 }, redo);
    expect(position.digits.slice(0, 3)).toEqual([1, 2, 0]);
  });

  test('a restart clears digits and notes as one step', () => {
    expect(after(digit(0, 1), arrow, restart).position).toEqual(startPosition(puzzle));
    expect(after(digit(0, 1), arrow, restart, undo).position).toEqual(after(digit(0, 1), arrow).position);
  });
});

describe('best time', () => {
  const reveal = { ...digit(0, 1), type: 'reveal' };

  test('is that of the quickest attempt', () => {
    const attempt = (ms) => [digit(0, 1), solvedAt(ms), restart];
    expect(after(...attempt(900), ...attempt(500), ...attempt(700)).bestTime).toBe(500);
  });

  test('is not earned through Solve, even once that is undone or the board cleared', () => {
    expect(after(reveal, solvedAt(5))).toMatchObject({ solved: true, bestTime: undefined });
    expect(after(reveal, undo, digit(0, 1), solvedAt(5)).bestTime).toBeUndefined();
    expect(after(reveal, restart, digit(0, 1), solvedAt(5)).bestTime).toBeUndefined();
  });

  test('is not earned by undoing a restart', () => {
    expect(after(digit(0, 1), solvedAt(900), restart, undo, solvedAt(1)).bestTime).toBe(900);
  });

  test('a restart resets the clock and the hints of a solved game only', () => {
    const played = [{ ...digit(0, 1), elapsed: 40 }, hint];
    expect(after(...played, restart)).toMatchObject({ elapsed: 40, hintsUsed: 1 });
    expect(after(...played, solvedAt(50), restart)).toMatchObject({
      elapsed: 0,
      hintsUsed: 0,
      solved: false,
    });
  });
});
