import { expect, test } from 'vitest';
import { afterMoves, startPosition } from '../../../src/puzzle/position';
import { cagesOf } from '../../../src/puzzle/cages';
import { casePuzzle } from '../../../src/testing/case-puzzle';
import { at, enter } from '../../../src/testing/shorthand';
import { suppositionOf } from './supposition';

const puzzle = { ...casePuzzle('hidden-01.rules.md'), givens: Array(81).fill(0) };
const member = (cell, inside = true) => ({ note: { type: 'member', cage: 0, cell, inside } });

function supposing(edits, earlier = []) {
  const position = afterMoves(startPosition(puzzle), [earlier]);
  return suppositionOf(puzzle, afterMoves(position, edits), { before: { position }, edits });
}

test('a digit is denied in the cell’s marks, or struck out where it has none', () => {
  const marks = (value) => [{ layer: 'centre', cell: 0, value }];
  expect(supposing([enter('r1c1=1')], marks(0b11)).opposite).toEqual(marks(0b10));
  expect(supposing([enter('r1c1=1')]).opposite).toEqual([
    { note: { type: 'struck-digit', cell: 0, digit: 1 } },
  ]);
});

test('a digit that was typed over is not the supposition', () => {
  expect(supposing([enter('r1c1=1'), enter('r1c1=2'), enter('r1c2=3')]).text).toBe('r1c1 is 2');
});

test('a note is denied, but two made at once have no plain opposite', () => {
  expect(supposing([[member(7)]]).opposite).toEqual([member(7, false)]);
  expect(supposing([[member(7), member(8)], enter('r1c1=1')])).toBeUndefined();
});

test('to drop all sums but one supposes that one, and what follows from it is not the supposition', () => {
  const sum = (value) => ({ type: 'sum', cage: 0, sum: value });
  const noted = (...sums) => sums.map((value) => ({ note: sum(value) }));
  const edits = [[{ erase: sum(14) }], enter('r1c1=1')];
  expect(supposing(edits, noted(14, 15)).opposite).toEqual([{ erase: sum(15) }]);
  expect(supposing(edits, noted(14, 15, 16)).opposite).toEqual([{ erase: sum(15) }, { erase: sum(16) }]);
  expect(supposing([[{ erase: sum(16) }], ...edits], noted(14, 15, 16)).text).toMatch(/sums to 15$/);
  expect(supposing([...edits, [{ erase: sum(16) }]], noted(14, 15, 16)).text).toMatch(/sums to 15 or 16$/);
});

const marking = (name, value) => [{ layer: 'centre', cell: at(name), value }];
const struck = (digit) => ({ note: { type: 'struck-digit', cell: 0, digit } });

test('a pair of marks is the supposition, and not the digit that follows from it', () => {
  const edits = [marking('r1c1', 0b1), marking('r1c1', 0b11), enter('r1c2=3')];
  expect(supposing(edits)).toEqual({ text: 'r1c1 is 1 or 2', opposite: [struck(1), struck(2)] });
  expect(supposing([...edits, enter('r1c1=1')]).text).toBe('r1c1 is 1 or 2');
  expect(supposing(edits.slice(1), marking('r1c1', 0b111)).opposite).toEqual(marking('r1c1', 0b100));
  expect(supposing([[struck(1)], [struck(2)], enter('r1c2=3')])).toEqual({
    text: 'r1c1 is not 1 or 2',
    opposite: marking('r1c1', 0b11),
  });
});

test('marks that rule out only what the cell sees suppose nothing', () => {
  expect(supposing([marking('r1c1', 0b1_1111_1110), enter('r1c2=3')], enter('r2c2=1')).text).toBe(
    'r1c2 is 3',
  );
});

test('a supposition that is changed under what followed from it has no opposite, until that is gone too', () => {
  const begun = [enter('r1c1=1'), enter('r1c2=3')];
  expect(supposing([...begun, enter('r1c1=2')])).toBeUndefined();
  expect(supposing([...begun, enter('r1c1=0')])).toBeUndefined();
  expect(supposing([...begun, enter('r1c1=0'), enter('r1c1=2')])).toBeUndefined();
  expect(supposing([...begun, enter('r1c1=2'), enter('r1c2=0')]).text).toBe('r1c1 is 2');
  expect(supposing([enter('r1c1=1'), enter('r1c1=0'), enter('r1c2=3')]).text).toBe('r1c2 is 3');
});

test.each(['corner', 'colours'])('a trial that begins in the private layer %s has no opposite', (layer) => {
  const mark = [{ layer, cell: 0, value: 2 }];
  expect(supposing([mark, enter('r1c2=3')])).toBeUndefined();
  expect(supposing([enter('r1c2=3'), mark]).text).toBe('r1c2 is 3');
});

test('a set is denied by striking it out, a link by both arrows, and a ledger digit by the others', () => {
  const opposite = (fact) => supposing([[{ note: fact }]]).opposite.map(({ note }) => note);
  expect(opposite({ type: 'set', cage: 0, digits: 23 })).toEqual([
    { type: 'struck-set', cage: 0, digits: 23 },
  ]);
  expect(opposite({ type: 'linked', cages: [0, 1] })).toMatchObject(
    [0, 1].map((from) => ({ from, state: 'ruled-out' })),
  );
  expect(
    opposite({ type: 'plays', cage: 0, role: 'row', digit: 4 })
      .map(({ digit }) => digit)
      .join(''),
  ).toBe('12356789');
});

test('one sum or one role is denied by a list of all the others', () => {
  const listed = (fact, field) =>
    supposing([[{ note: fact }], enter('r1c1=1')]).opposite.map(({ note }) => note[field]);
  expect(listed({ type: 'sum', cage: 0, sum: 14 }, 'sum')).toEqual([
    12, 13, 15, 16, 17, 18, 19, 21, 23, 24, 25,
  ]);
  const [{ clue }] = cagesOf(puzzle);
  expect(listed({ type: 'role', cell: clue, role: 'tens' }, 'role')).toEqual(['row', 'column', 'ones']);
  // It may be in no cage at all.
  expect(listed({ type: 'role', cell: 0, role: 'tens' }, 'role')).toEqual([]);
});
