import { expect, it } from 'vitest';
import { withPartners } from '../draft/symmetry';
import { finishWithClues, suggestClues } from '../engine/setting';
import { cellsOf, sudokuBoard } from '../grid/board';
import { explain } from '../hints/explain';
import { LEVELS } from '../puzzle/puzzle';
import { casePuzzle } from '../testing/case-puzzle';
import { OTHER_BOARDS } from '../testing/other-boards';
import { finished } from '../testing/setting';
import { puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { clueSorts } from './additions';
import { needlessClues } from './needless';
import { verdict } from './verdict';

const board = sudokuBoard(6);
const small = (...rules) => ({ ...puzzleOf(...rules), board, givens: cellsOf(board).map(() => 0) });

it.each([
  { kind: 'thermometer', cells: [0, 1, 2, 3] },
  { kind: 'difference', cells: [0, 1], value: 1 },
  { kind: 'killer', cells: [0, 1], sum: 3 },
  { kind: 'x-sum', cells: [0, 1, 2, 3, 4, 5], value: 3 },
  { kind: 'quadruple', cells: [0, 1, 6, 7], digits: [1, 2, 3] },
  { kind: 'shapes', size: 2, cages: [{ clue: 0, known: [0], sum: 3 }], free: [] },
])('more of the kind $kind are suggested, and keep a solution', (rule) => {
  const draft = small(rule);
  const { clues } = finish(suggestClues(draft, { level: 'easy', sorts: [clueSorts(draft)[0].id] }));
  expect(clues).toHaveLength(4);
  for (const { change } of clues) {
    expect(change.givens).toEqual(draft.givens);
    expect(change.rules.flatMap((own) => own.cages?.map(() => own.kind) ?? own.kind)).toEqual([
      rule.kind,
      rule.kind,
    ]);
    expect(finish(verdict({ ...draft, ...change })).result).toBe('several');
  }
});

it('a puzzle is finished with its own kinds of clue alone, at the level that it is said to have', () => {
  const draft = small(
    { kind: 'thermometer', cells: [0, 1, 2, 3] },
    { kind: 'killer', cells: [34, 35], sum: 5 },
  );
  const { change, path } = finish(finishWithClues(draft, { level: 'medium', sorts: ['rule 0', 'killer'] }));
  const puzzle = { ...draft, ...change };
  expect([puzzle.givens, puzzle.rules.slice(0, 2)]).toEqual([draft.givens, draft.rules]);
  expect(finish(verdict(puzzle)).result).toBe('one');
  expect([path.level, finish(explain(puzzle)).level]).toEqual(['medium', 'medium']);
});

it.each(['two 4×4 grids', '4×4 from 0', '4×4 with 11 to 16'])('%s is finished with givens', (name) => {
  const other = OTHER_BOARDS[name];
  const draft = { ...puzzleOf(), board: other, givens: cellsOf(other).map(() => 0) };
  const { change } = finish(finishWithClues(draft, { level: 'easy' }));
  expect(finish(verdict({ ...draft, ...change })).result).toBe('one');
});

it('a formula is offered with a number too great for any other clue, where that is a product', () => {
  const inputs = [
    { name: 'cells', type: 'set<cell>' },
    { name: 'n', type: 'number', value: '360' },
  ];
  const draft = small({
    kind: 'formula',
    name: 'Product',
    words: 'They make n.',
    maths: 'product_D(cells) = n',
    inputs,
    cells: [0, 1, 2, 3],
  });
  const { change } = finish(finishWithClues(draft, { level: 'easy' }));
  const products = change.rules.slice(1).map((rule) => Number(rule.inputs[1].value));
  expect(Math.max(...products)).toBeGreaterThan(136);
});

it.each(['two-drawings.rules.md', 'pigeon-01.rules.md'])(
  '%s comes down to easy a level at a time',
  (file) => {
    let puzzle = casePuzzle(file);
    const hardest = LEVELS.indexOf(finish(explain(puzzle)).level);
    expect(hardest).toBeGreaterThan(0);
    for (const level of LEVELS.slice(0, hardest).reverse()) {
      puzzle = finished(puzzle, { level });
      expect(finish(explain(puzzle)).level).toBe(level);
    }
  },
);

it('givens and dots come with their partners', () => {
  const dots = [
    [0, 1],
    [34, 35],
  ].map((cells) => ({ kind: 'difference', cells, value: 1 }));
  const puzzle = finished({ ...small(...dots), symmetry: 'half-turn' });
  const given = cellsOf(board).filter((cell) => puzzle.givens[cell]);
  const edges = puzzle.rules.map(({ cells }) => cells);
  expect([given.length > 0, edges.length > 2]).toEqual([true, true]);
  expect(withPartners(puzzle, given)).toEqual(given);
  expect(edges).toEqual(expect.arrayContaining(edges.map(([a, b]) => [35 - b, 35 - a])));
});

it('clues agree with the setter’s own answer', () => {
  const ownAnswer = Array.from('123456456123231564564231312645645312', Number);
  expect(finish(verdict(finished({ ...small(), ownAnswer }))).solution.digits).toEqual(ownAnswer);
});

it('a clue that another implies is needless, and one that a few solutions break is not', () => {
  const draft = {
    ...puzzleOf(
      { kind: 'thermometer', cells: [0, 1, 2, 3] },
      { kind: 'difference', cells: [0, 1], value: 1 },
      { kind: 'difference', cells: [12, 13], value: 1 },
    ),
    board: sudokuBoard(4),
    givens: Array(16).fill(0),
  };
  const { needless, undecided } = finish(needlessClues(draft));
  expect([needless.map(({ cells }) => cells), undecided]).toEqual([[[0, 1]], []]);
});
