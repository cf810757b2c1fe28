import { describe, expect, it } from 'vitest';
import { sudokuBoard } from '../grid/board';
import { startPosition } from '../puzzle/position';
import { gridText } from '../puzzle/solution';
import { search } from '../solver/search';
import { DIGITS } from '../testing/published';
import { after, cells, enter, puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { range, total } from '../util/lists';
import { explain } from './explain';
import { knowledgeOf } from './knowledge/learn';
import { supposedStep } from './next-steps';
import { BUDGETS } from './knowledge/work';

const circles = puzzleOf({
  kind: 'counting-circles',
  cells: cells(
    'r1c7 r1c8 r1c9 r2c1 r2c2 r2c3 r2c4 r2c6 r2c8 r3c1 r3c4 r3c8 r3c9 r4c3 r4c8 r4c9 r5c1 r5c6 r5c7 r5c9 r6c2 r6c4 r6c5 r6c6 r6c7 r6c9 r7c2 r7c3 r7c8 r8c3 r8c4 r8c5 r8c6 r8c7 r9c1 r9c7',
  ),
});
circles.givens = after(
  circles,
  enter('r1c4=5 r1c5=1 r3c5=4 r3c6=6 r5c4=9 r5c8=2 r6c1=4 r7c5=5 r7c7=3 r8c2=9 r8c5=8 r8c8=5 r9c4=3 r9c9=6'),
).digits;

const lines = sudokuBoard().houses.slice(0, 18);
const inView = (line) =>
  line.filter((cell, n) => line.slice(0, n).every((own) => DIGITS[own] < DIGITS[cell]));
const skyscrapers = puzzleOf(
  ...[...lines, ...lines.map((line) => line.toReversed())]
    .map((line) => ({
      kind: 'skyscraper',
      cells: line,
      value: inView(line).length,
    }))
    .filter(({ value }) => value === 2 || value === 3),
);

const diagonal = (first) => range(9 - first).map((n) => first + 10 * n);
const longSums = puzzleOf(
  ...range(5)
    .map(diagonal)
    .map((own) => ({ kind: 'little-killer', cells: own, value: total(own.map((cell) => DIGITS[cell])) })),
);

/** The first step, with the work that it took and the most that was done between two pauses. */
function firstStep(puzzle) {
  const start = startPosition(puzzle);
  const k = knowledgeOf(puzzle, start);
  const job = supposedStep(k, start, []);
  for (let longest = 0; ;) {
    const before = k.work.spent;
    const { done, value } = job.next();
    longest = Math.max(longest, k.work.spent - before);
    if (done) return { step: value, spent: k.work.spent, longest };
  }
}

describe.each(Object.entries({ circles, skyscrapers, longSums }))('a hint on %s', (_, puzzle) => {
  it('keeps to its budgets, pauses often, and is the same once its answers are cached', () => {
    const first = firstStep(puzzle);
    expect(first.spent).toBeGreaterThan(BUDGETS.clue);
    expect(first.spent).toBeLessThan(BUDGETS.plan + BUDGETS.whatIf + BUDGETS.trim);
    expect(first.longest).toBeLessThan(BUDGETS.plan / 5);
    expect(firstStep(puzzle)).toEqual(first);
  });
});

it('explains 36 counting circles to the end', { timeout: 90_000 }, () => {
  const { steps, end } = finish(explain(circles));
  expect(end).toBe('finished');
  const position = after(circles, ...steps.map(({ move }) => move));
  expect(gridText(position.digits)).toBe(gridText(finish(search(circles)).solutions[0].digits));
});
