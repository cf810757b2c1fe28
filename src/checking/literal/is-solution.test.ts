import { describe, expect, it } from 'vitest';
import { range } from '../../util/lists';
import { everySolution } from '../../testing/brute-force';
import { casePuzzle } from '../../testing/case-puzzle';
import { CASES } from '../../testing/cases';
import { randomPuzzle } from '../../testing/random-puzzle';
import { isSolution } from './is-solution';

describe('the literal checks', () => {
  it.each(CASES.filter(({ family }) => family === 'edge'))(
    'agree with a SAT solver on $note',
    ({ file, solutions }) => {
      expect(everySolution(casePuzzle(file)).length > 0).toBe(solutions > 0);
    },
  );

  it.each([
    ['an empty cell', ({ digits }) => (digits[0] = 0)],
    ['a shape with a cell missing', ({ shapes }) => shapes[0].pop()],
    ['no loops', ({ loops }) => (loops.length = 0)],
    ['a loop given twice', ({ loops }) => loops.push(loops[0])],
    ['a loop that stays open', ({ loops }) => loops[0].pop()],
    ['a wrong target', ({ loops }) => loops[0][0].target++],
    ['a wrong sum', ({ loops }) => loops[0][0].sum++],
    ['swapped roles', ({ loops: [[{ roles }]] }) => ([roles.row, roles.column] = [roles.column, roles.row])],
  ])('refuse a solution with %s', (_, spoil) => {
    for (const seed of range(5)) {
      const { puzzle, solution } = randomPuzzle(seed, { family: 'mixed', blanks: 10 });
      spoil(solution);
      expect(isSolution(puzzle, solution), `seed ${seed}`).toBe(false);
    }
  });

  it('refuse a grid that ignores a given', () => {
    const { puzzle, solution } = randomPuzzle(0);
    const other = puzzle.board.digits.find((digit) => digit !== solution.digits[0]);
    expect(isSolution({ ...puzzle, givens: puzzle.givens.with(0, other) }, solution)).toBe(false);
  });
});
