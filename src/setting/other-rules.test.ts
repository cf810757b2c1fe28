import { describe, expect, it } from 'vitest';
import { isSolution } from '../checking/literal/is-solution';
import { cellsOf, sudokuBoard } from '../grid/board';
import { setOf } from '../grid/digits';
import { CLUE_KINDS, clueOf } from '../kinds/registry';
import { withGivens } from '../puzzle/givens';
import { everySolution } from '../testing/brute-force';
import { cells, puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { clash } from './clash';
import { countSolutions } from './count';
import { labelLoops } from './labels';
import { possibleDigits } from './possible-digits';
import { proposeCages } from './proposals';
import { needlessClues } from './needless';
import { finished } from '../testing/setting';
import { verdict } from './verdict';

const board = sudokuBoard(4);
const EMPTY = { ...puzzleOf(), board, givens: cellsOf(board).map(() => 0) };
const GRIDS = everySolution(EMPTY);

const solutionsOf = (puzzle) =>
  GRIDS.filter(
    (grid) =>
      puzzle.givens.every((digit, cell) => !digit || digit === grid.digits[cell]) && isSolution(puzzle, grid),
  );

const SAMPLES = {
  path: [4, 1, 2],
  cells: [0, 10],
  marks: [1, 10],
  edge: [5, 6],
  corner: [5, 6, 9, 10],
  outside: [1, 5],
  toggle: [],
};

function puzzleWith(kind) {
  const made = [SAMPLES[kind.form.gesture], [1, 6]].map((over) =>
    kind.form.make(over, kind.form.typing?.usual(board) || '3', board),
  );
  return {
    ...EMPTY,
    rules: [
      clueOf(
        kind,
        made.find((rule) => !kind.form.fault(rule, board)),
      ),
    ],
  };
}

it.each(CLUE_KINDS)('every question respects the rule $name', (kind) => {
  const puzzle = puzzleWith(kind);
  const solutions = solutionsOf(puzzle);
  expect(finish(verdict(puzzle)).result).toBe(['none', 'one'][solutions.length] ?? 'several');
  expect(finish(countSolutions(puzzle))).toEqual({ count: solutions.length, exact: true });
  expect(finish(clash(puzzle))?.clues.length).toBe(solutions.length ? undefined : 1);
  expect(finish(possibleDigits(puzzle)).possible).toEqual(
    cellsOf(board).map((cell) => setOf(solutions.map(({ digits }) => digits[cell]))),
  );
  if (!solutions.length) return;
  const unique = finished(puzzle);
  expect(solutionsOf(unique)).toHaveLength(1);
  const cell = unique.givens.indexOf(0);
  const spare = withGivens(unique, [{ cell, digit: solutionsOf(unique)[0].digits[cell] }]);
  const { needless } = finish(needlessClues(spare));
  expect(needless.filter(({ isGiven }) => isGiven).flatMap((clue) => clue.cells)).toContain(cell);
  for (const { change } of needless) expect(solutionsOf({ ...spare, ...change })).toHaveLength(1);
});

describe('a loop beside other rules', () => {
  const rules = [
    { kind: 'thermometer', cells: cells('r5c1 r5c2 r5c3 r5c4 r5c5 r5c6 r5c7 r5c8') },
    { kind: 'ratio', cells: cells('r3c4 r3c5'), value: 2 },
    { kind: 'whispers', cells: cells('r7c2 r7c3 r7c4 r7c5 r7c6'), value: 5 },
  ];

  it('is proposed, labelled and made unique without breaking them', () => {
    let draft = puzzleOf(...rules);
    for (let n = 0; n < 4; n++) {
      const [{ rules: grown, plan }] = finish(proposeCages(draft, { rule: rules.length }));
      draft = { ...draft, rules: grown, plan };
    }
    draft = { ...draft, ...finish(labelLoops(draft)) };
    draft = finished(draft, { sorts: ['given'] });
    const { result, solution } = finish(verdict(draft));
    expect([result, draft.rules.slice(0, -1), isSolution(draft, solution)]).toEqual(['one', rules, true]);
  });

  it('names such a rule in a clash', () => {
    const draft = withGivens(puzzleOf(...rules), [{ cell: cells('r7c4')[0], digit: 5 }]);
    expect(finish(clash(draft)).clues.map(({ text }) => text)).toEqual([
      'the 5 in r7c4',
      'the whispers line at r7c2',
    ]);
  });
});
