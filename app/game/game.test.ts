import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { casePuzzle } from '../../src/testing/case-puzzle';
import { timeText } from './clock';
import { createGame, elapsedNow } from './game';
import { gameKey } from '../../src/puzzle/game-key';

const puzzle = casePuzzle('pigeon-01.rules.md');

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the clock runs only while the game is on screen, unpaused and unsolved', () => {
  const game = createGame(puzzle);
  const { setWatched, setPaused, markSolved } = game.getState();
  const second = (action) => {
    action();
    vi.advanceTimersByTime(1000);
    return elapsedNow(game.getState()) / 1000;
  };
  expect([
    second(() => {}),
    second(() => setWatched(true)),
    second(() => setPaused(true)),
    second(() => setPaused(false)),
    second(() => setWatched(false)),
    second(() => setWatched(true)),
    second(markSolved),
  ]).toEqual([0, 1, 1, 2, 2, 3, 3]);
  expect(game.getState().bestTime).toBe(3000);
});

test('times read as on a stopwatch', () => {
  expect([999, 247_000, 3_600_000, 3_847_000].map(timeText)).toEqual(['0:00', '4:07', '1:00:00', '1:04:07']);
});

test('a key follows the puzzle, not its title or the order of its houses', () => {
  const board = { ...puzzle.board, houses: puzzle.board.houses.toReversed() };
  expect(gameKey({ ...puzzle, board, title: 'Another name' })).toBe(gameKey(puzzle));
});

test('a key changes with a given, a house, a label or the order of the cages', () => {
  const [rule] = puzzle.rules;
  const variants = [
    {},
    { givens: puzzle.givens.with(0, 9) },
    { board: { ...puzzle.board, houses: puzzle.board.houses.slice(1) } },
    { rules: [{ ...rule, cages: rule.cages.map((cage) => ({ ...cage, label: undefined })) }] },
    { rules: [{ ...rule, cages: rule.cages.toReversed() }] },
  ];
  expect(new Set(variants.map((change) => gameKey({ ...puzzle, ...change }))).size).toBe(variants.length);
});
