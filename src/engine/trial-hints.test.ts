import { expect, it } from 'vitest';
import { basis } from '../checking/basis';
import { afterMoves, startPosition } from '../puzzle/position';
import { casePuzzle } from '../testing/case-puzzle';
import { CASES } from '../testing/cases';
import { faultIn } from '../testing/proofs/check';
import { puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { range } from '../util/lists';
import { fillMarks, hint } from '.';

const FILE = 'shapes-01.rules.md';
const puzzle = casePuzzle(FILE);
const grid = Array.from(CASES.find(({ file }) => file === FILE).grid, Number);
const write = (cell, value) => [{ layer: 'digits', cell, value }];

const [{ cell, value: open }] = fillMarks(puzzle, startPosition(puzzle), [puzzle.givens.lastIndexOf(0)]);
const wrong = puzzle.board.digits.find((digit) => open & (1 << (digit - 1)) && digit !== grid[cell]);

it('a false trial gets steps with proofs, until the board itself shows that it fails', () => {
  const moves = [write(cell, wrong)];
  expect(finish(hint(puzzle, moves)).result).toBe('mistake');
  let next;
  while ((next = finish(hint(puzzle, moves, [], 0))).result === 'step') {
    const { step } = next;
    expect(faultIn(puzzle, afterMoves(startPosition(puzzle), moves), step, step.move)).toBeUndefined();
    moves.push(step.move);
  }
  expect(moves.length).toBeGreaterThan(1);
  expect(next.result).toBe('trial-fails');
});

it('a mistake from before the trial is still said', () => {
  const other = puzzle.givens.indexOf(0);
  const moves = [write(cell, wrong), write(other, grid[other])];
  expect(finish(hint(puzzle, moves, [], 1))).toMatchObject({ result: 'mistake', keep: 0 });
});

it('a trial gets nothing from the search or the answer, which only a true one could have', () => {
  const blank = { ...puzzle, rules: [], givens: grid.map(() => 0), answer: grid };
  expect(finish(hint(blank, [write(0, grid[0])])).result).toBe('from-answer');
  for (const digit of [grid[0], grid[1]])
    expect(finish(hint(blank, [write(0, digit)], [], 0))).toEqual({ result: 'trial-stuck' });
});

it('a step does not wait for a search that gives up, and says so; nor is that search made again', () => {
  // Two rows make 90, but the solver can only find that out by filling them.
  const odd = {
    kind: 'formula',
    name: 'Odd',
    words: 'The sum is odd.',
    maths: 'sum_D(cells) mod 2 = 1',
    inputs: [{ name: 'cells', type: 'path<cell>' }],
    cells: range(18),
  };
  const givens = range(81).map((cell) => Math.max(0, cell - 72));
  const hard = { ...puzzleOf(odd), givens, standing: 'doubtful' };
  const pausesIn = (job) => Array.from(job).length;
  const first = pausesIn(hint(hard, []));
  expect(pausesIn(hint(hard, []))).toBeLessThan(first / 10);
  expect(finish(hint(hard, []))).toMatchObject({
    isUnchecked: true,
    step: { place: [{ cell: 72, digit: 9 }] },
  });
  expect(pausesIn(basis(hard, 1000))).toBeGreaterThan(0);
  expect(pausesIn(basis(hard, 1000))).toBe(0);
});
