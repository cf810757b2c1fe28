import { describe, expect, test } from 'vitest';
import { finish } from '../util/job';
import { seededRandom } from '../util/random';
import { isSolution } from '../checking/literal/is-solution';
import { search } from '../solver/search';
import { puzzleOf } from './draft';
import { CELLS } from './layout';
import { loopPlanner } from './loops';
import { sumPlanner } from './sum-cages';

/** Prints the whole layout, and holds it against the rules. */
function keepsRules(kind, layout) {
  const puzzle = puzzleOf({ ...layout, kind, givens: CELLS, shown: kind === 'shapes' ? CELLS : [] });
  const [solution] = finish(search(puzzle)).solutions;
  return !!solution && isSolution(puzzle, solution);
}

describe.each([
  ['a short loop', 'pigeon', loopPlanner([2]), [2]],
  ['a long loop', 'pigeon', loopPlanner([10]), [10]],
  ['three loops', 'pigeon', loopPlanner([2, 3, 4]), [2, 3, 4]],
  ['crowded cages', 'shapes', sumPlanner(4, 16, 10), [16]],
])('a planner of %s', (_, kind, planner, lengths) => {
  test('lays out cages that keep the rules, and varies them round pinned digits', () => {
    const random = seededRandom(1);
    const first = finish(planner.lay(random));
    const pinned = random.shuffled(CELLS).slice(0, 8);
    const layouts = [first];
    for (let tries = 0; tries < 60; tries++) {
      const varied = finish(planner.vary(layouts.at(-1), pinned, random));
      if (varied) layouts.push(varied);
    }
    for (const layout of layouts) {
      expect(layout.groups.map((group) => group.length)).toEqual(lengths);
      expect(keepsRules(kind, layout)).toBe(true);
      expect(pinned.map((cell) => layout.grid[cell])).toEqual(pinned.map((cell) => first.grid[cell]));
    }
    expect(new Set(layouts.at(-1).groups.flat())).not.toEqual(new Set(first.groups.flat()));
  });
});
