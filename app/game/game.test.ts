import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { casePuzzle } from '../../src/testing/case-puzzle';
import { timeText } from '../../src/util/words';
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

describe('after a finish', () => {
  const digit = (value) => [{ layer: 'digits', cell: 0, value }];

  /** A game that took 5 seconds, and whose last move was made by `finish`. */
  function finished(finish) {
    const game = createGame(puzzle);
    const actions = game.getState();
    actions.setWatched(true);
    vi.advanceTimersByTime(5000);
    actions[finish](digit(1));
    actions.markSolved();
    return { game, ...actions };
  }

  test.each([
    ['reveal', undefined],
    ['play', 5000],
  ])('by %s, Undo sets the clock going and the game is unfinished', (finish, bestTime) => {
    const { game, undo, redo, markSolved } = finished(finish);
    vi.advanceTimersByTime(9000);
    undo();
    vi.advanceTimersByTime(1000);
    expect([game.getState().solved, elapsedNow(game.getState())]).toEqual([false, 6000]);
    redo();
    markSolved();
    expect(game.getState()).toMatchObject({ solved: true, bestTime });
  });

  test('a colour leaves the game finished', () => {
    const { game, play } = finished('play');
    play([{ layer: 'colours', cell: 0, value: 1 }]);
    expect(game.getState().solved).toBe(true);
  });

  test.each([
    ['reveal', undefined],
    ['play', 5000],
  ])('by %s, Undo, Restart and Redo earn no best time', (finish, bestTime) => {
    const { game, undo, restart, redo, markSolved } = finished(finish);
    for (const action of [undo, restart, redo, markSolved]) action();
    expect(game.getState()).toMatchObject({ solved: true, revealed: true, bestTime });
  });

  test.each([
    ['play', 2000],
    ['reveal', undefined],
  ])('by %s, a fresh attempt with undos and redos of its own has a best time of %s', (finish, bestTime) => {
    const { game, undo, restart, redo, play, markSolved } = finished(finish);
    undo();
    restart();
    vi.advanceTimersByTime(2000);
    play(digit(1));
    for (const action of [undo, redo, markSolved]) action();
    expect(game.getState().bestTime).toBe(bestTime);
  });
});

test('a hint counts once in an attempt, however often it is opened', () => {
  const game = createGame(puzzle);
  const { countHint, markSolved, restart } = game.getState();
  for (const key of ['a', 'b', 'a']) countHint(key);
  expect(game.getState().hintsUsed).toBe(2);
  markSolved();
  restart();
  countHint('a');
  expect(game.getState().hintsUsed).toBe(1);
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
