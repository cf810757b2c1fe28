import { describe, expect, test } from 'vitest';
import { finish } from '../util/job';
import { seededRandom } from '../util/random';
import { isSolution } from '../checking/literal/is-solution';
import { search } from '../solver/search';
import { withoutCages, problemOf } from './design';
import { cellsOf, sudokuBoard } from '../grid/board';
import { copiesOf } from '../draft/symmetry';
import { symmetricPlanner } from './symmetric-loops';
import { loopPlanner } from './loops';
import { sumPlanner } from './sum-cages';

const board = sudokuBoard();
const CELLS = cellsOf(board);
const cageless = (grid, givens) => withoutCages({ board, grid, givens, extras: [] });

/** Prints the whole layout, and holds it against the rules. */
function keepsRules(kind, layout) {
  const puzzle = problemOf({
    ...layout,
    kind,
    board,
    extras: [],
    givens: CELLS,
    shown: kind === 'shapes' ? CELLS : [],
  });
  const [solution] = finish(search(puzzle)).solutions;
  return !!solution && isSolution(puzzle, solution);
}

describe.each([
  ['a short loop', 'pigeon', loopPlanner([2]), [2]],
  ['a long loop', 'pigeon', loopPlanner([10]), [10]],
  ['three loops', 'pigeon', loopPlanner([2, 3, 4]), [2, 3, 4]],
  [
    'crowded cages',
    'shapes',
    sumPlanner(board, { size: 4, count: 16, choice: 10, mostCramped: Infinity }),
    [16],
  ],
  ['symmetric loops', 'pigeon', symmetricPlanner(board, [3, 5], 'half-turn'), [3, 5], 2],
])('a planner of %s', (_, kind, planner, lengths, pins = 8) => {
  test('lays out cages that keep the rules, and varies them round pinned digits', () => {
    const random = seededRandom(1);
    const first = finish(planner.lay(cageless([], []), random));
    const pinned = random.shuffled(CELLS).slice(0, pins);
    const layouts = [first];
    for (let tries = 0; tries < 60; tries++) {
      const varied = finish(planner.vary(layouts.at(-1), cageless(first.grid, pinned), random));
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

test.each([
  ['half-turn', 6],
  ['left-right', 7],
])('cages with %s symmetry keep it as they vary', (symmetry, length) => {
  const random = seededRandom(2);
  const planner = symmetricPlanner(board, [length], symmetry);
  let layout = finish(planner.lay(cageless([], []), random));
  for (let tries = 0; tries < 20; tries++) {
    const cages = layout.groups.flat();
    expect(cages).toEqual(
      expect.arrayContaining(cages.flatMap((cage) => copiesOf({ board, symmetry }, cage))),
    );
    layout = finish(planner.vary(layout, cageless([], []), random)) ?? layout;
  }
});
