import { describe, expect, it } from 'vitest';
import { range } from '../../util/lists';
import { afterMoves } from '../../puzzle/position';
import { randomPosition } from '../../testing/random-moves';
import { randomPuzzle } from '../../testing/random-puzzle';
import { isSolution } from '../literal/is-solution';
import { conflicts } from './conflicts';

describe.each([
  { boards: 'small odd boards', seeds: 50, full: false },
  { boards: '9×9 boards', seeds: 10, full: true },
])('on $boards', ({ seeds, full }) => {
  it('a position that can be completed has no conflict', () => {
    for (const seed of range(seeds)) {
      const sample = randomPuzzle(seed, { full, blanks: full ? 70 : seed % 30 });
      const { puzzle, solution } = sample;
      expect(isSolution(puzzle, solution), `seed ${seed}`).toBe(true);
      const fill = solution.digits.map((value, cell) => ({ layer: 'digits', cell, value }));
      for (const moves of [10, 120]) {
        const position = randomPosition(seed, sample, { moves });
        expect(conflicts(puzzle, position), `seed ${seed}`).toEqual([]);
        expect(conflicts(puzzle, afterMoves(position, [fill])), `seed ${seed}, filled`).toEqual([]);
      }
    }
  });
});
