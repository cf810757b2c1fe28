import { describe, expect, test } from 'vitest';
import { erasing } from '../../src/puzzle/jottings';
import { enter, puzzleOf } from '../../src/testing/shorthand';
import { canRedo, canUndo, createGame, scratchpadOf } from './game';
import { blankWorkings, playedMoves, replay } from './history';
import { checkedEdits, editsMaking, packEdits, unpackEdits } from './position-link';
import { lastAttempt } from './replay';
import { dropping, inkOfTrials, openTrials } from './trials';

const puzzle = puzzleOf();
const trial = (depth) => [{ jot: { type: 'trial', depth } }];
const keep = (depth) => [erasing({ type: 'trial', depth })];
const letter = [{ jot: { type: 'letter', cell: 5, letter: 'Q' } }];
const sheetOf = ({ position, jottings }) => ({ position, jottings });

function after(...edits) {
  const game = createGame(puzzle);
  for (const edit of edits) game.getState().edit(edit);
  return game.getState;
}

describe('trials', () => {
  const nested = [enter('r1c1=1'), trial(1), enter('r1c2=2'), trial(2), enter('r1c3=3'), letter];
  const inks = (game) => inkOfTrials(game, openTrials(game)).cells.slice(0, 3);

  test('what an inner trial wrote joins the outer one when it is kept', () => {
    expect(inks(after(...nested)())).toEqual([0, 1, 2]);
    expect(inks(after(...nested, keep(2))())).toEqual([0, 1, 1]);
  });

  test('a dropped trial leaves only its scratchpad, and undo brings it back', () => {
    const thought = [{ jot: { type: 'scratchpad', text: 'No' } }];
    const game = after(...nested, thought);
    game().edit(dropping(game(), openTrials(game()).at(-1)));
    expect(sheetOf(game())).toEqual(sheetOf(after(...nested.slice(0, 3), thought)()));
    game().undo();
    expect(inks(game())).toEqual([0, 1, 2]);
  });

  test('a second trial starts from what the first one kept', () => {
    expect(inks(after(trial(1), enter('r1c1=1'), keep(1), trial(1), enter('r1c2=2'))())).toEqual([0, 1, 0]);
  });
});

test('the engine is shown no jots, yet the moves keep their numbers', () => {
  expect(playedMoves(after(letter, enter('r1c1=1'))())).toEqual([[], enter('r1c1=1')]);
});

test('a restart clears the jottings', () => {
  const game = after(trial(1), letter);
  game().restart();
  expect(sheetOf(game())).toEqual(blankWorkings(puzzle));
});

describe('the scratchpad', () => {
  const writing = (text) => [{ jot: { type: 'scratchpad', text } }];
  const moves = [
    enter('r1c1=1'),
    enter('r1c2=2'),
    writing('One'),
    [...letter, ...writing('Two')],
    enter('r1c3=3'),
  ];

  test('stays through a rewind, whose moves can all be redone', () => {
    const game = after(...moves);
    game().rewind(1);
    expect(sheetOf(game())).toEqual(sheetOf(after(moves[0], writing('Two'))()));
    while (canRedo(game())) game().redo();
    expect(sheetOf(game())).toEqual(sheetOf(after(...moves)()));
  });

  test('goes with a rewind that version 2 stored, so that the undos after it count the same moves', () => {
    const entries = [...moves.map((move) => play(0, move)), { type: 'rewind', keep: 1, elapsed: 0 }];
    expect(replay(puzzle, entries)).toMatchObject({ cursor: 1, moves });
  });

  test.each([0, 1])(
    'is the first thing that Undo takes back, just after typing, with %i moves before',
    (count) => {
      const game = createGame(puzzle);
      if (count) game.getState().play(moves[0]);
      game.setState({ typing: 'Just now' });
      game.getState().undo();
      expect([scratchpadOf(game.getState()), game.getState().position.digits[0]]).toEqual(['', count]);
      game.getState().redo();
      expect(scratchpadOf(game.getState())).toBe('Just now');
    },
  );
});

test('neither Undo nor a rewind takes back a shared position', () => {
  const game = createGame(puzzle);
  game.setState({ shared: 1 });
  for (const move of ['r1c1=1', 'r1c2=2']) game.getState().play(enter(move));
  game.getState().rewind(0);
  game.getState().undo();
  expect([game.getState().position.digits.slice(0, 2), canUndo(game.getState())]).toEqual([[1, 0], false]);
});

const play = (elapsed, move) => ({ type: 'play', move, elapsed });

test('resetting the clock earns no better time', () => {
  const reset = play(900, [{ jot: { type: 'clock', from: 900 } }]);
  const entries = [{ type: 'restart', elapsed: 900 }, reset, { type: 'solved', elapsed: 1000 }];
  expect(replay(puzzle, entries).bestTime).toBe(1000);
  expect(replay(puzzle, [...entries, { type: 'restart', elapsed: 1000 }]).jottings).toEqual({});
});

describe('a replay', () => {
  const entries = [
    play(1000, enter('r1c1=9')),
    play(2000, trial(1)),
    play(3000, enter('r1c2=9')),
    play(4000, enter('r1c2=2')),
    play(5000, keep(1)),
    { type: 'hint', key: 'a', elapsed: 90_000 },
    play(91_000, enter('r1c1=1')),
  ];
  const solved = [...entries, { type: 'solved', elapsed: 91_000 }];
  const moments = (all) => lastAttempt(puzzle, all).frames.map((frame) => frame.moments.join());

  test('marks slips outside trials, and only once the answer is known', () => {
    expect(moments(solved)).toEqual(['', 'slip', '', '', '', '', 'hint,stall', '']);
    expect(moments(entries)).not.toContain('slip');
  });

  test('is of the solved attempt until a new one has a move', () => {
    const again = [...solved, { type: 'restart', elapsed: 91_000 }];
    expect(moments(again)).toHaveLength(8);
    expect(moments([...again, play(5, letter)])).toEqual(['', '']);
    expect(lastAttempt(puzzle, [])).toBeUndefined();
  });
});

describe('a position link', () => {
  const game = after(enter('r1c1=1'), trial(1), enter('r1c2=2'), letter)();

  test('brings back the board and its trials', async () => {
    const copy = after(...(await unpackEdits(puzzle, await packEdits(editsMaking(game)))))();
    expect(sheetOf(copy)).toEqual(sheetOf(game));
    expect(openTrials(copy)[0].before).toEqual(openTrials(game)[0].before);
  });

  test('is refused wherever it is cut', async () => {
    const text = await packEdits(editsMaking(game));
    for (let n = 0; n < text.length; n++) expect(await unpackEdits(puzzle, text.slice(0, n))).toBeUndefined();
  });

  test('cannot change a given, or name a cell that the puzzle lacks', () => {
    const given = { ...puzzle, givens: puzzle.givens.with(0, 5) };
    expect(checkedEdits(given, [enter('r1c1=1')])).toBeUndefined();
    expect(checkedEdits(puzzle, [[{ layer: 'digits', cell: 81, value: 1 }]])).toBeUndefined();
  });
});
