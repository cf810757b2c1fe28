import { describe, expect, test } from 'vitest';
import { claimsOf } from '../../../src/puzzle/facts';
import { sampleWith } from '../../../src/testing/notation-sample';
import { createGame } from '../../game/game';
import { FIRST_CONTROLS, situationOf } from './controls';
import { afterCommand, afterStroke, pendingMoveOf } from './gestures';
import { padFor } from './pads';

// Hidden cage A holds cells 1 and 2, pigeon cage B 36 to 39, and hidden pigeon cage C starts at 60.
function playing(settings, puzzle = sampleWith().puzzle) {
  const game = createGame(puzzle);
  let controls = { ...FIRST_CONTROLS, ...settings };
  const now = () => situationOf(game.getState(), controls);
  const apply = ({ move = [], ...changes }) => {
    controls = { ...controls, ...changes };
    game.getState().play(move);
  };
  const facts = () => Object.values(now().position.facts);
  return {
    now,
    apply,
    facts,
    game: game.getState,
    claims: () => claimsOf(facts()),
    stroke: (...cells) => apply(afterStroke(now(), strokeOver(cells))),
    type: (...digits) => digits.forEach((digit) => apply(afterCommand(now(), { type: 'number', digit }))),
    enter: () => apply(afterCommand(now(), { type: 'enter' })),
  };
}

const strokeOver = (cells, phase = 'done') => ({ cells, over: cells.at(-1), origin: { x: 0, y: 0 }, phase });

const [CERTAIN, POSSIBLE, RULED_OUT, MAYBE, NEXT_CAGE, CLOSE] = [1, 2, 3, 2, 6, 7];

const arrow = (cell, state, open) => ({ type: 'arrow', from: 1, to: { cell }, state, open });

test('a stroke is only withPending until it ends, and a cancelled one leaves nothing', () => {
  const { now } = playing({ tool: 'cage', selection: [70] });
  const after = (phase, selectOnly) => afterStroke(now(), strokeOver([2, 3], phase), selectOnly);
  const move = [{ note: { type: 'member', cage: 0, cell: 3, inside: true } }];
  expect([after('moving').pendingMove, after('moving').move]).toEqual([move, undefined]);
  expect([after('done').pendingMove, after('done').move]).toEqual([undefined, move]);
  expect(after('cancelled')).toEqual({ selection: [70], typed: '' });
  expect(after('done', true)).toEqual({ selection: [2, 3], lastCage: 0, typed: '' });
});

test('a sum is typed as two digits, and a new selection forgets the first', () => {
  const { stroke, type, facts } = playing({ tool: 'sum' });
  stroke(36);
  type(1, 4, 2);
  stroke(37);
  type(1, 7);
  expect(facts().map(({ sum }) => sum)).toEqual([14, 17]);
});

test('Enter starts an arrow, which follows the cursor, and ends it', () => {
  const { stroke, enter, now, facts } = playing({ tool: 'link' });
  stroke(36);
  enter();
  stroke(70);
  expect([pendingMoveOf(now()), facts()]).toEqual([[{ note: arrow(70, 'certain') }], []]);
  enter();
  expect([pendingMoveOf(now()), facts()]).toEqual([undefined, [arrow(70, 'certain')]]);
});

test.each([
  ['link', [36, 70], 'arrow'],
  ['cage', [2, 3], 'member'],
  ['edge', [20, 21], 'edge'],
])('under Multi-select, a tap with the %s tool selects and a drag draws', (tool, cells, type) => {
  const { stroke, now, facts } = playing({ tool, adding: true, selection: [80] });
  stroke(cells[0]);
  expect([now().selection, facts()]).toEqual([[80, cells[0]], []]);
  stroke(...cells);
  expect(facts()).toMatchObject([{ type }]);
});

test('a drag takes back a cell that a join drew in', () => {
  const { puzzle } = sampleWith();
  const { stroke, apply, now } = playing({ tool: 'edge' }, { ...puzzle, rules: puzzle.rules.slice(0, 1) });
  stroke(2, 3);
  expect(now().cages[0].cells).toEqual([1, 2, 3]);
  apply({ tool: 'cage' });
  stroke(2, 3);
  expect(now().cages[0].cells).toEqual([1, 2]);
});

describe('a list', () => {
  test('of maybes claims nothing until it is closed, or once it is reopened or added to', () => {
    const { stroke, type, claims, now } = playing({ tool: 'cage' });
    const closingKey = () => padFor(now(), 'cage').keys[CLOSE - 1];
    stroke(1);
    expect(closingKey().press).toBeUndefined();
    stroke(70);
    type(MAYBE);
    expect([claims(), closingKey().face]).toEqual([[], 'Close the list']);
    type(CLOSE);
    expect([claims(), closingKey().face]).toStrictEqual([
      [[{ type: 'among', cell: 70, cage: 0 }]],
      'Reopen the list',
    ]);
    type(CLOSE);
    expect(claims()).toEqual([]);
    type(CLOSE, NEXT_CAGE, MAYBE, MAYBE);
    expect(claims()).toEqual([]);
  });

  function twoPossible() {
    const player = playing({ tool: 'link' });
    player.type(POSSIBLE);
    player.stroke(36, 70);
    player.stroke(36, 71);
    return player;
  }

  test('of possible arrows claims nothing until it is closed, which is one undo step', () => {
    const { type, claims, game } = twoPossible();
    expect(claims()).toEqual([]);
    type(CLOSE);
    expect(claims()).toEqual([[arrow(70, 'possible'), arrow(71, 'possible')]]);
    game().undo();
    expect(claims()).toEqual([]);
  });

  test.each([CERTAIN, RULED_OUT])('keeps a possible arrow when one of kind %i over it is removed', (kind) => {
    const { type, stroke, facts } = twoPossible();
    type(kind);
    stroke(36, 70);
    stroke(36, 70);
    expect(facts()).toEqual([arrow(70, 'possible', true), arrow(71, 'possible', true)]);
  });

  test('does not bring back a possible arrow that was removed', () => {
    const { type, stroke, facts } = twoPossible();
    stroke(36, 70);
    type(CERTAIN);
    stroke(36, 70);
    stroke(36, 70);
    expect(facts()).toEqual([arrow(71, 'possible', true)]);
  });

  test('that is closed does not contradict a certain arrow drawn over one of its own', () => {
    const { type, stroke, claims } = twoPossible();
    type(CLOSE, CERTAIN);
    stroke(36, 70);
    expect(claims()).toEqual([[arrow(70, 'certain')]]);
  });

  test('stays closed while one of its arrows is ruled out and let back in', () => {
    const { type, stroke, claims } = twoPossible();
    type(CLOSE, RULED_OUT);
    stroke(36, 70);
    stroke(36, 70);
    expect(claims()).toEqual([[arrow(70, 'possible'), arrow(71, 'possible')]]);
  });
});

describe('the ledger', () => {
  const inBox = (column) => ({ box: { cage: 1, column } });
  const plays = (role, digit) => ({ type: 'plays', cage: 1, role, digit });

  test('a whole address is an arrow, and is its parts again once it is not whole', () => {
    const { type, apply, facts } = playing(inBox('row'));
    type(7);
    expect(facts()).toEqual([plays('row', 7)]);
    apply(inBox('column'));
    type(8);
    expect(facts()).toEqual([{ type: 'arrow', from: 1, to: { cell: 61 }, state: 'certain' }]);
    type(9);
    expect(facts()).toEqual([plays('row', 7), plays('column', 8), plays('column', 9)]);
  });

  test('a range is one key, which a mistyped sum does not press', () => {
    const { type, facts } = playing(inBox('sum'));
    type(2, 9);
    expect(facts()).toEqual([]);
    type(9, 2, 1);
    expect(facts().map(({ sum }) => sum)).toEqual([23, 24, 25]);
  });

  test('a set is typed in any order, can be corrected, and leaves when it is typed again', () => {
    const { type, apply, now, facts } = playing(inBox('sets'));
    type(4, 9);
    apply(afterCommand(now(), { type: 'delete' }));
    type(1, 3, 2);
    expect(facts()).toEqual([{ type: 'set', cage: 1, digits: 0b1111 }]);
    type(1, 2, 3, 4, 5, 0);
    expect(facts()).toEqual([{ type: 'digit', cage: 1, digit: 5, held: true }]);
  });
});
