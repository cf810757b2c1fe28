import { expect, test } from 'vitest';
import { readPuzzle } from '../formats/read';
import { BREAK_INS } from '../hints/break-in';
import { LADDER } from '../hints/deductions';
import { explain } from '../hints/explain';
import { IDEAS } from '../puzzle/break-ins';
import { afterMoves, startPosition } from '../puzzle/position';
import { madeText } from '../testing/cases';
import { finish } from '../util/job';
import { aimsFor, burdenOf, lacksOf } from './aims';
import { breakIn } from './break-in';
import { breakInOf, shapeOf, strideOf } from './path';

const stride = (technique, more) => ({
  technique,
  level: 'easy',
  placed: 0,
  words: 0,
  steps: 1,
  readsTotal: false,
  ...more,
});
const [bridge, single] = [stride('bridge', { words: 20 }), stride('naked-single', { placed: 1 })];

test('a path is measured by its steps', () => {
  const path = [
    bridge,
    single,
    bridge,
    stride('loop-total', { level: 'hard', words: 90, readsTotal: true }),
    bridge,
    single,
    stride('postcode', { words: 40, placed: 1 }),
    single,
    ...Array(4).fill(bridge),
  ];
  expect(shapeOf(path)).toEqual({
    level: 'hard',
    ownSteps: 1,
    cageSteps: 9,
    words: 270,
    longestProof: 90,
    longestWait: 3,
    tail: 0.25,
    bridges: 2,
    usesTotal: true,
    breakIn: 'loop-total',
    secondIdea: 'postcode',
  });
});

test('the tail is not cut short by plain sudoku, another rule, a what-if, a chain, or drawing on a full grid', () => {
  const others = ['naked-pair', 'clue-pair', 'what-if', 'chain'].map((technique) => stride(technique));
  expect(shapeOf([single, stride('misfit'), single, single, ...others, single, bridge]).tail).toBe(0.75);
});

test('the break-in is the deepest idea before the first digit, or else the hardest step', () => {
  const [pair, postcode, envelope] = ['labelled-pair', 'postcode', 'envelope'].map((id) => stride(id));
  const sums = stride('sums-back', { level: 'medium' });
  expect(breakInOf([single, pair, sums, postcode, single, envelope])).toBe(postcode);
  expect(breakInOf([stride('digit-sets'), sums, single, postcode])).toBe(sums);
  expect(breakInOf([stride('loop-of-two'), pair, single])).toBe(pair);
  expect(breakInOf([bridge, single])).toBeUndefined();
});

test('every idea is a technique of the hints, by the same name', () => {
  const named = ({ technique, name }) => `${technique}: ${name}`;
  expect([...LADDER, ...BREAK_INS].map(named)).toEqual(expect.arrayContaining(IDEAS.map(named)));
});

test('the same steps are a burden in one long wait, and none between digits', () => {
  const note = stride('digit-sets', { words: 50 });
  const burden = (path) => burdenOf(path, aimsFor('pigeon', 'medium'), 2);
  const notes = Array(5).fill(note);
  expect(burden([...notes, single, ...notes, single, ...notes, ...notes])).toBe(0);
  expect(burden([...notes, ...notes, single, single])).toBeGreaterThan(0);
});

test('a path that is light but trivial lacks more than one with cage work in it', () => {
  const step = stride('only-place-in-cage', { level: 'medium', words: 60, placed: 1 });
  const lacks = (steps) => lacksOf(Array(steps).fill(step), aimsFor('pigeon', 'medium'));
  expect(lacks(4)).toBeGreaterThan(lacks(20));
});

const { puzzle } = readPuzzle(madeText('carousel'));
const { steps } = finish(explain(puzzle));

test('a break-in comes with its board, and the digit that it leads to', () => {
  const path = steps.map(strideOf);
  const at = path.indexOf(breakInOf(path));
  expect(finish(breakIn(puzzle))).toEqual({
    step: steps[at],
    before: afterMoves(
      startPosition(puzzle),
      steps.slice(0, at).map(({ move }) => move),
    ),
    digit: steps.find(({ place }) => place.length).place[0],
  });
});

test('a puzzle of singles has no break-in', () => {
  const { digits } = afterMoves(
    startPosition(puzzle),
    steps.map(({ move }) => move),
  );
  expect(finish(breakIn({ ...puzzle, rules: [], givens: digits.with(0, 0) }))).toBeUndefined();
});
