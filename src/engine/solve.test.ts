import { describe, expect, it } from 'vitest';
import { finish } from '../util/job';
import { range } from '../util/lists';
import { afterMoves, factsOf } from '../puzzle/position';
import { completes } from '../puzzle/truth';
import { casePuzzle } from '../testing/case-puzzle';
import { randomPosition } from '../testing/random-moves';
import { randomPuzzle } from '../testing/random-puzzle';
import { puzzleOf } from '../testing/shorthand';
import { check } from '../checking/check';
import { count, solve } from './solve';

describe('solve', () => {
  it("ends any game solved with no wrong note, and keeps the player's work where it can be kept", () => {
    for (const seed of range(24)) {
      const sample = randomPuzzle(seed, { blanks: 12 });
      const { puzzle } = sample;
      const slips = (seed % 2) * 4;
      const position = randomPosition(seed, sample, { moves: 30, slips });
      const { solution, move } = finish(solve(puzzle, position));
      const end = afterMoves(position, [move]);
      expect(finish(check(puzzle, end)), `seed ${seed}`).toMatchObject({
        result: 'solved',
        wrongNotes: undefined,
      });
      expect(factsOf(end, 'arrow')).toHaveLength(solution.loops.flat().length);
      if (!slips) expect(completes(puzzle, position, solution), `seed ${seed}`).toBe(true);
    }
  });

  it('has no move for a puzzle with no solution', () => {
    expect(finish(solve(casePuzzle('edge-05.rules.md')))).toEqual({ basis: 'rules', count: 'none' });
  });
});

describe('count', () => {
  it('counts grids, not drawings', () => {
    expect(finish(count(casePuzzle('edge-11.rules.md')))).toBe('one');
  });

  it('cannot tell when its budget runs out, and does not remember that as an answer', () => {
    const puzzle = puzzleOf();
    expect(finish(count(puzzle, 3))).toBe('unknown');
    expect(finish(count(puzzle))).toBe('several');
  });
});
