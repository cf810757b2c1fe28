import { expect, test } from 'vitest';
import { explain } from '../hints/explain';
import { knowledgeOf } from '../hints/knowledge/learn';
import { afterMoves, startPosition } from '../puzzle/position';
import { finish } from '../util/job';
import { breakIn } from './break-in';
import { generate } from './generate';
import { plannedShape, shapeOf } from './path';

const step = (technique, level = 'easy', digits = 0) => ({ technique, level, place: Array(digits) });
const [bridge, single] = [step('bridge'), step('naked-single', 'easy', 1)];

test('a path is measured by its steps', () => {
  const path = [
    bridge,
    single,
    bridge,
    step('loop-total', 'hard'),
    bridge,
    step('digit-sets', 'medium', 1),
    single,
    single,
  ];
  expect(shapeOf(path)).toEqual({ level: 'hard', ownSteps: 1, tail: 0.5, bridges: 2, usesTotal: true });
});

test('the tail is not cut short by plain sudoku, another rule, a what-if, or drawing on a full grid', () => {
  const others = [step('naked-pair'), step('clue-pair'), step('what-if')];
  expect(shapeOf([single, step('misfit'), single, single, ...others, single, bridge]).tail).toBe(0.75);
});

const puzzle = finish(generate('pigeon', 'medium', 1, { size: 6 }));
const { steps } = finish(explain(puzzle));

test('the plan foretells the path of the hints', () => {
  const { level, tail, usesTotal } = shapeOf(steps);
  expect(finish(plannedShape(knowledgeOf(puzzle, startPosition(puzzle))))).toMatchObject({
    level,
    tail,
    usesTotal,
  });
});

test('the break-in is the first of the hardest steps before the first digit', () => {
  const opening = steps.slice(0, steps.findIndex(({ place }) => place.length) + 1);
  const at = opening.findIndex(({ level }) => level === shapeOf(opening).level);
  expect(finish(breakIn(puzzle))).toEqual({
    step: steps[at],
    before: afterMoves(
      startPosition(puzzle),
      steps.slice(0, at).map(({ move }) => move),
    ),
    digit: opening.at(-1).place[0],
  });
});

test('a puzzle of singles has no break-in', () => {
  const { digits } = afterMoves(
    startPosition(puzzle),
    steps.map(({ move }) => move),
  );
  expect(finish(breakIn({ ...puzzle, rules: [], givens: digits.with(0, 0) }))).toBeUndefined();
});
