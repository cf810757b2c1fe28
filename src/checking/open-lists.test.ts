import { expect, test } from 'vitest';
import { cellsOf } from '../grid/board';
import { solve } from '../engine';
import { cagesOf } from '../puzzle/cages';
import { casePuzzle } from '../testing/case-puzzle';
import { after, note } from '../testing/shorthand';
import { finish } from '../util/job';
import { completability } from './completability';
import { conflicts } from './conflicts/conflicts';

const resultOf = (puzzle, ...facts) => finish(completability(puzzle, [note(...facts)])).result;

test('a lone "maybe" claims nothing until its list is closed', () => {
  const puzzle = casePuzzle('shapes-01.rules.md');
  const { shapes } = finish(solve(puzzle)).solution;
  const cell = cellsOf(puzzle.board).findLast((own) => !shapes[0].includes(own));
  const maybe = { type: 'among', cell, cage: 0 };
  expect(resultOf(puzzle, { ...maybe, open: true })).toBe('completable');
  expect(conflicts(puzzle, after(puzzle, note({ ...maybe, open: true })))).toEqual([]);
  expect(resultOf(puzzle, maybe)).toBe('mistake');
});

test('nor does a lone "possible" arrow, and a closed list needs only one true entry', () => {
  const puzzle = casePuzzle('pigeon-01.rules.md');
  const arrowTo = (cage) => ({ type: 'arrow', from: 0, to: { cage }, state: 'possible' });
  const others = cagesOf(puzzle)
    .slice(1)
    .map(({ id }) => id);
  const wrong = others.find((cage) => resultOf(puzzle, arrowTo(cage)) === 'mistake');
  expect(wrong).toBeDefined();
  expect(resultOf(puzzle, { ...arrowTo(wrong), open: true })).toBe('completable');
  expect(resultOf(puzzle, ...others.map(arrowTo))).toBe('completable');
});
