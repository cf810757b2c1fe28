import { expect, it } from 'vitest';
import { afterMoves, startPosition } from '../puzzle/position';
import { casePuzzle } from '../testing/case-puzzle';
import { CASES } from '../testing/cases';
import { faultIn } from '../testing/proofs/check';
import { finish } from '../util/job';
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
