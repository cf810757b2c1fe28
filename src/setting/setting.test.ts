import { describe, expect, it } from 'vitest';
import { finish } from '../util/job';
import { cellsOf, sudokuBoard } from '../grid/board';
import { setOf } from '../grid/digits';
import { range } from '../util/lists';
import { gridText } from '../puzzle/solution';
import { withGivens } from '../puzzle/givens';
import { everySolution } from '../testing/brute-force';
import { casePuzzle } from '../testing/case-puzzle';
import { randomPuzzle, spoilt } from '../testing/random-puzzle';
import { cells, pigeons, puzzleOf } from '../testing/shorthand';
import { ambiguity } from './ambiguity';
import { seededRandom } from '../util/random';
import { clash } from './clash';
import { labelLoops } from './labels';
import { proposeCages } from './proposals';
import { countSolutions } from './count';
import { possibleDigits } from './possible-digits';
import { needlessClues } from './needless';
import { suggestClues } from '../engine/setting';
import { finished } from '../testing/setting';
import { verdict } from './verdict';

const gridsOf = (puzzle) => [...new Set(everySolution(puzzle).map(({ digits }) => gridText(digits)))];

describe('against brute force', () => {
  const samples = range(30).map((seed) => {
    const { puzzle } = randomPuzzle(seed, { family: ['killer', 'shapes', 'pigeon'][seed % 3] });
    return { puzzle, grids: gridsOf(puzzle) };
  });

  it('the verdict counts solutions and shows where two differ', () => {
    for (const { puzzle, grids } of samples) {
      const { result, solution, other, differing } = finish(verdict(puzzle));
      expect(result, puzzle.title).toBe(grids.length > 1 ? 'several' : 'one');
      if (other)
        expect(differing).toEqual(
          cellsOf(puzzle.board).filter((c) => solution.digits[c] !== other.digits[c]),
        );
    }
  });

  it('the count is exact', () => {
    for (const { puzzle, grids } of samples)
      expect(finish(countSolutions(puzzle)), puzzle.title).toEqual({ count: grids.length, exact: true });
  });

  it('the possible digits are those of the solutions', () => {
    for (const { puzzle, grids } of samples)
      expect(finish(possibleDigits(puzzle)), puzzle.title).toEqual({
        possible: cellsOf(puzzle.board).map((cell) => setOf(grids.map((grid) => Number(grid[cell])))),
        undecided: puzzle.givens.map(() => 0),
      });
  });

  it('with a small budget, the possible digits are sound and the rest are left open', () => {
    for (const { puzzle } of samples) {
      const all = finish(possibleDigits(puzzle)).possible;
      const { possible, undecided } = finish(possibleDigits(puzzle, 0));
      expect(possible.map((digits, cell) => digits | (undecided[cell] & all[cell]))).toEqual(all);
    }
  });

  it('a given or a killer cage is needless when taking it away adds no solution', () => {
    for (const { puzzle, grids } of samples.slice(0, 12)) {
      const { needless } = finish(needlessClues(puzzle));
      const givens = cellsOf(puzzle.board).filter(
        (cell) =>
          puzzle.givens[cell] && gridsOf(withGivens(puzzle, [{ cell, digit: 0 }])).length === grids.length,
      );
      const killers = puzzle.rules.filter(
        (rule, n) =>
          rule.kind === 'killer' &&
          gridsOf({ ...puzzle, rules: puzzle.rules.toSpliced(n, 1) }).length === grids.length,
      );
      const isCage = ({ change }) =>
        puzzle.rules.some((rule) => rule.kind === 'killer' && !change.rules.includes(rule));
      expect(
        needless.flatMap((clue) => (clue.isGiven ? clue.cells : [])),
        puzzle.title,
      ).toEqual(givens);
      expect(needless.filter(isCage), puzzle.title).toHaveLength(killers.length);
    }
  });

  it('a suggested clue leaves the solutions that it says', () => {
    for (const { puzzle, grids } of samples.filter((sample) => sample.grids.length > 1).slice(0, 6)) {
      const { clues } = finish(suggestClues(puzzle, { level: 'easy' }));
      expect(clues, puzzle.title).not.toEqual([]);
      for (const { change, solutions } of clues) {
        const left = gridsOf({ ...puzzle, ...change });
        expect(solutions, puzzle.title).toEqual({ count: left.length, exact: true });
        expect(grids).toEqual(expect.arrayContaining(left));
      }
    }
  });

  it('all the clues that it needs leave one solution', () => {
    for (const { puzzle } of samples.slice(0, 12))
      expect(gridsOf(finished(puzzle)), puzzle.title).toHaveLength(1);
  });
});

describe('the count', () => {
  it('rises to the 288 grids of a 4×4 sudoku', () => {
    const job = countSolutions({ ...puzzleOf(), board: sudokuBoard(4), givens: Array(16).fill(0) });
    const counts = [];
    let step;
    while (!(step = job.next()).done) counts.push(step.value.done);
    expect(step.value).toEqual({ count: 288, exact: true });
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    expect(new Set(counts).size).toBeGreaterThan(5);
  });

  it('stops at either limit without claiming to be exact', () => {
    expect(finish(countSolutions(puzzleOf(), 50))).toEqual({
      count: expect.toSatisfy((n) => n >= 50),
      exact: false,
    });
    expect(finish(countSolutions(puzzleOf(), Infinity, 10)).exact).toBe(false);
  });
});

describe('making an empty grid unique', () => {
  const gridFor = (seed) => gridText(finish(verdict(finished(puzzleOf(), { seed }))).solution.digits);

  it('takes its givens from a shuffled grid, another for each seed', () => {
    const grids = range(3).map(gridFor);
    expect(new Set(grids).size).toBe(3);
    for (const grid of grids) expect(grid).not.toMatch(/123456789|456789123/);
  });
});

it('no answer depends on what was asked before', () => {
  const questions = [verdict, possibleDigits, needlessClues, labelLoops, clash];
  // Puzzles with the same cages are the likeliest to leave something behind for each other.
  const puzzles = range(2).flatMap((seed) => {
    const { puzzle } = randomPuzzle(seed, { family: 'pigeon', blanks: 12 });
    return [
      puzzle,
      spoilt(seed, puzzle),
      { ...puzzle, givens: puzzle.givens.map((digit, cell) => (cell % 4 ? digit : 0)) },
    ];
  });
  const asks = puzzles.flatMap((puzzle) => questions.map((question) => () => question(puzzle)));
  asks.push(() => proposeCages(puzzleOf(pigeons(['r3c4 r3c5 r3c6 r3c7'])), { rule: 0 }));
  const first = asks.map((ask) => finish(ask()));

  // Again in another order, with the jobs taking turns as they do in the worker.
  const jobs = new Map(
    seededRandom(1)
      .shuffled([...asks.keys()])
      .map((n) => [n, asks[n]()]),
  );
  while (jobs.size)
    for (const [n, job] of jobs) {
      const { done, value } = job.next();
      if (done && jobs.delete(n)) expect(value).toEqual(first[n]);
    }
});

describe('an unfinished loop', () => {
  const CAGES = ['r1c4 r1c5 r1c6 r1c7', 'r3c4 r3c5 r3c6 r3c7'];

  it.each([
    ['one cage', puzzleOf(pigeons(CAGES.slice(1))), /at least two cages/],
    ['one label', puzzleOf(pigeons(CAGES, [{ cages: 2, total: 30 }])), /do not pair up/],
    ['cages that do not close', casePuzzle('edge-03.rules.md'), /No loop closes/],
  ])('is a draft with %s', (_, puzzle, text) => {
    expect(finish(verdict(puzzle))).toEqual({ result: 'draft', rule: 0, text: expect.stringMatching(text) });
  });

  it('does not excuse other faults', () => {
    const overlapping = puzzleOf(pigeons([CAGES[0], 'r1c7 r1c8 r1c9 r2c9']));
    expect(finish(verdict(overlapping))).toMatchObject({
      result: 'none',
      conflicts: [{ cells: cells('r1c7') }],
    });
    const killers = ['r9c1 r9c2', 'r9c3 r9c4'].map((names) => ({
      kind: 'killer',
      cells: cells(names),
      sum: 3,
    }));
    expect(finish(verdict(puzzleOf(pigeons(CAGES.slice(1)), ...killers))).result).toBe('none');
  });

  it.each([
    ['r1c1 r1c2 r2c1 r2c2', [], /No cage on a loop can point at any cell of cage A/],
    ['r3c4 r3c5 r3c6 r3c7', [3, 4, 5, 6], /With its givens, cage A cannot/],
    ['r1c4 r1c5 r1c6 r1c7', [1, 3, 4, 8], /both a cell of cage A and a sum/],
  ])('is not one when its cage at %s with %j can be on no loop', (names, digits, text) => {
    const givens = digits.map((digit, i) => ({ cell: cells(names)[i], digit }));
    expect(finish(verdict(withGivens(puzzleOf(pigeons([names])), givens)))).toMatchObject({
      result: 'none',
      conflicts: [{ cages: [0], text: expect.stringMatching(text) }],
    });
  });

  it('is no longer one once it is labelled', () => {
    expect(finish(verdict(casePuzzle('edge-05.rules.md'))).result).toBe('none');
  });
});

describe('a grid with two drawings', () => {
  const ambiguityOf = (puzzle) => finish(ambiguity(puzzle, finish(verdict(puzzle)).solution));

  it('is reported, and one with a single drawing is not', () => {
    expect(ambiguityOf(casePuzzle('edge-11.rules.md'))).toMatchObject({
      result: 'ambiguous',
      reshaped: [0],
      reordered: [],
    });
    expect(ambiguityOf(casePuzzle('edge-01.rules.md'))).toEqual({ result: 'none' });
  });
});
