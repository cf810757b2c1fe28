import { expect, test } from 'vitest';
import { sampleWith } from '../../../src/testing/notation-sample';
import { drawnCages } from '../../board/cages/drawn-cages';
import { arrowTo, cageStroke, cycleHeld, edgeStroke, toggle } from './notes';

const { puzzle } = sampleWith();
const factsOf = (...facts) => sampleWith(...facts).position.facts;
const member = (cell, inside = true) => ({ type: 'member', cage: 0, cell, inside });
const edge = (cells, joined) => ({ type: 'edge', cells, joined });
const drag = (facts, cells) => cageStroke(facts, drawnCages(puzzle, facts)[0], cells);

test('a drag grows a cage, through its known cells too', () => {
  expect(drag({}, [1, 2, 3])).toEqual([{ note: member(3) }]);
  expect(drag(factsOf(member(10)), [10, 19, 10])).toEqual([{ note: member(19) }]);
  expect(drag(factsOf(member(10, false)), [1, 10])).toEqual([{ note: member(10) }]);
});

test('a drag through the cage to a new cell grows it', () => {
  expect(drag(factsOf(member(3)), [1, 2, 3, 4])).toEqual([{ note: member(4) }]);
});

test('a drag that stays in the cage takes its cells back', () => {
  expect(drag(factsOf(member(3)), [1, 2, 3])).toEqual([{ erase: member(3) }]);
  expect(drag(factsOf(member(3)), [3, 2])).toEqual([{ erase: member(3) }]);
});

test('a note replaces its opposite rather than erasing it', () => {
  expect(toggle(factsOf(member(3)), [member(3, false)])).toEqual([{ note: member(3, false) }]);
});

test('a tap near an edge is a wall, and a drag is a join', () => {
  const stroke = (cells, x, y) => edgeStroke(puzzle.board, {}, cells, { x, y });
  expect(stroke([9], 30, 68)).toEqual([{ note: edge([0, 9], false) }]);
  expect(stroke([9], 32, 96)).toEqual([]);
  expect(stroke([9], 2, 96)).toEqual([]);
  expect(stroke([9, 0, 10], 32, 96)).toEqual([{ note: edge([0, 9], true) }]);
});

test('an arrow names the cage where one is known, and otherwise the cell', () => {
  const cages = drawnCages(puzzle, {});
  const end = (cell, exact) => arrowTo(cages, cages[1], cell, { state: 'certain', exact })[0]?.to;
  expect([end(60), end(60, true), end(61), end(1), end(37)]).toEqual([
    { cage: 2 },
    { cell: 60 },
    { cell: 61 },
    { cell: 1 },
    undefined,
  ]);
});

test('a digit goes from held to not held to unnoted', () => {
  const holds = (held) => ({ type: 'digit', cage: 1, digit: 4, held });
  expect(
    [{}, factsOf(holds(true)), factsOf(holds(false))].flatMap((facts) => cycleHeld(facts, 1, 4)),
  ).toEqual([{ note: holds(true) }, { note: holds(false) }, { erase: holds(false) }]);
});
