import { describe, expect, test } from 'vitest';
import { finish } from '../../src/util/job';
import { conflicts, count, explain, completability } from '../../src/engine';
import { cellsOf, isConnected } from '../../src/grid/board';
import { cagesOf } from '../../src/puzzle/cages';
import { total } from '../../src/util/lists';
import { afterMoves, startPosition } from '../../src/puzzle/position';
import { replay } from '../game/history';
import { judge } from './goal';
import { FINALE, HIDDEN } from './puzzles';
import { STEPS } from './steps';

const noted = (facts) => facts.map((note) => ({ note }));
const after = (puzzle, move) => afterMoves(startPosition(puzzle), [move]);
const isPossible = (puzzle, move) => finish(completability(puzzle, [move])).result === 'completable';
const pointing = (from, cell) => noted([{ type: 'arrow', from, to: { cell }, state: 'certain' }]);

/** Every answer that a player could give to a step, as a move and a selection. */
function answersTo({ goal, puzzle, lit }) {
  const cells = cellsOf(puzzle.board);
  if (goal.type === 'select') return cells.map((cell) => [pointing(lit.cages[0], cell), [cell]]);
  if (goal.type === 'arrow') return cells.map((cell) => [pointing(goal.from, cell), []]);
  if (goal.type === 'digit')
    return puzzle.board.digits.map((value) => [[{ layer: 'digits', cell: goal.cell, value }], []]);
  const { clue } = cagesOf(HIDDEN)[0];
  return cells
    .flatMap((a) => cells.filter((b) => clue < a && a < b).map((b) => [a, b]))
    .filter((pair) => isConnected(puzzle.board, [clue, ...pair]))
    .map((pair) => [noted(pair.map((cell) => ({ type: 'member', cage: 0, cell, inside: true }))), []]);
}

describe.each(STEPS.filter(({ goal }) => goal.type !== 'solve'))('$title', (step) => {
  const { puzzle, goal, notes = [], reward = [] } = step;

  test('shows only roles and arrows that a solution bears out', () => {
    const shown = noted([...notes, ...reward]);
    expect(conflicts(puzzle, after(puzzle, shown))).toEqual([]);
    expect(isPossible(puzzle, shown)).toBe(true);
  });

  test('accepts exactly the answer that the solver allows, and there is one', () => {
    const answers = answersTo(step);
    const accepted = answers.filter(
      ([move, selection]) =>
        judge(goal, replay(puzzle, [{ type: 'play', move, elapsed: 0 }]), selection) === 'right',
    );
    expect(accepted).toHaveLength(1);
    expect(answers.filter(([move]) => isPossible(puzzle, [...noted(notes), ...move]))).toEqual(accepted);
  });
});

test('every sum written out in the text is right', () => {
  const prose = STEPS.flatMap(({ text, nudge, praise }) => [text, nudge, praise]).join(' ');
  const sums = [...prose.matchAll(/(\d+(?: [+−] \d+)+) = (\d+)/g)];
  expect(sums.length).toBeGreaterThan(4);
  for (const [, terms, result] of sums)
    expect(total(terms.replaceAll('− ', '-').replaceAll('+ ', '').split(' ').map(Number))).toBe(
      Number(result),
    );
});

test('the last puzzle has one solution, needs its cages and is easy', () => {
  expect(finish(count(FINALE))).toBe('one');
  expect(finish(count({ ...FINALE, rules: [] }))).toBe('several');
  expect(finish(explain(FINALE))).toMatchObject({ end: 'finished', level: 'easy' });
});
