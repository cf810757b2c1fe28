import { describe, expect, it } from 'vitest';
import { finish } from '../util/job';
import { ascending, range } from '../util/lists';
import { gridText } from '../puzzle/solution';
import { completes } from '../puzzle/truth';
import { isSolution } from '../checking/literal/is-solution';
import { everySolution } from '../testing/brute-force';
import { randomPosition } from '../testing/random-moves';
import { FAMILIES, randomPuzzle, spoilt } from '../testing/random-puzzle';
import { search } from './search';

/** Set SEEDS for a longer run. */
const SEEDS = Number(process.env.SEEDS ?? 10);

const KEYS = {
  grids: (solution) => gridText(solution.digits),
  drawings: (solution) => {
    const links = ascending(solution.loops.flat().map(({ from, to }) => from * 100 + to));
    return JSON.stringify([gridText(solution.digits), solution.shapes, links]);
  },
};

function expectExactly(puzzle, position, all, name) {
  const keeps = (solution) => !position || completes(puzzle, position, solution);
  for (const [distinct, key] of Object.entries(KEYS)) {
    const { solutions } = finish(search(puzzle, { position, distinct, limit: Infinity }));
    const expected = new Set(all.filter(keeps).map(key));
    expect(new Set(solutions.map(key)), `${name}, ${distinct}`).toEqual(expected);
    expect(solutions, `${name}, ${distinct}`).toHaveLength(expected.size);
    expect(
      solutions.filter((found) => !isSolution(puzzle, found) || !keeps(found)),
      name,
    ).toEqual([]);
  }
}

describe.each(FAMILIES)('the solver on %s puzzles', (family) => {
  it('finds exactly the grids and drawings that brute force does, from any position', () => {
    for (const seed of range(SEEDS)) {
      const sample = randomPuzzle(seed, { family, full: seed % 10 === 9 });
      const all = everySolution(sample.puzzle);
      expect(all.map(KEYS.drawings), `seed ${seed}`).toContain(KEYS.drawings(sample.solution));
      expectExactly(sample.puzzle, undefined, all, `seed ${seed}`);
      for (const round of range(8)) {
        const position = randomPosition(seed * 8 + round, sample, { moves: 2 + round * 3, slips: round % 2 });
        expectExactly(sample.puzzle, position, all, `seed ${seed}, round ${round}`);
      }
      const altered = spoilt(seed, sample.puzzle);
      expectExactly(altered, undefined, everySolution(altered), `seed ${seed}, spoilt`);
    }
  });

  it('solves open 9×9 puzzles within the rules and the notes', () => {
    for (const seed of range(SEEDS / 5)) {
      const sample = randomPuzzle(seed, { family, full: true, blanks: 60 });
      const position = randomPosition(seed, sample, { moves: 20 });
      const [solution] = finish(search(sample.puzzle, { position, limit: 1, seed })).solutions;
      expect(isSolution(sample.puzzle, solution), `seed ${seed}`).toBe(true);
      expect(completes(sample.puzzle, position, solution), `seed ${seed}`).toBe(true);
    }
  });
});
