// No answer may depend on what was asked before.
import { expect, test } from 'vitest';
import { completion, firstGrid } from '../checking/completion';
import { startPosition } from '../puzzle/position';
import { gridText } from '../puzzle/solution';
import { everySolution } from '../testing/brute-force';
import { casePuzzle } from '../testing/case-puzzle';
import { CASES } from '../testing/cases';
import { randomPuzzle, spoilt } from '../testing/random-puzzle';
import { at, puzzleOf } from '../testing/shorthand';
import { finish } from '../util/job';
import { range, unique } from '../util/lists';
import { seededRandom } from '../util/random';
import { count, explain, solve, verdict } from '.';

/** Its one cage has no shape, since no cell comes after its clue. */
const noRoom = (size) =>
  puzzleOf({
    kind: 'shapes',
    size,
    cages: [{ clue: at('r9c9'), sum: 5 * size, known: [at('r9c9')] }],
    free: [],
  });

const COUNTS = ['none', 'one', 'several'];

test('a good puzzle is still solved after one whose cage has no room', () => {
  const cases = CASES.filter(({ file, solutions }) => /^(shapes|hidden)/.test(file) && solutions === 1);
  expect(cases.length).toBeGreaterThan(5);
  for (const { file, grid } of cases) {
    for (const size of [2, 3, 4, 5, 6, 7]) expect(finish(count(noRoom(size)))).toBe('none');
    expect(gridText(finish(solve(casePuzzle(file))).solution.digits), file).toBe(grid);
  }
});

test(
  'good and impossible puzzles, asked in any order, get the answers of brute force',
  { timeout: 90_000 },
  () => {
    const asked = range(20).flatMap((seed) => {
      const { puzzle } = randomPuzzle(seed);
      return [puzzle, spoilt(seed, puzzle)].map((own) => {
        const grids = unique(everySolution(own).map(({ digits }) => gridText(digits)));
        return { seed, puzzle: own, expected: COUNTS[Math.min(grids.length, 2)] };
      });
    });
    expect(unique(asked.map(({ expected }) => expected)).sort()).toEqual(COUNTS);
    const impossible = [2, 4, 6].map((size) => ({ seed: -size, puzzle: noRoom(size), expected: 'none' }));
    const firstAnswers = new Map();
    for (const order of [1, 2])
      for (const each of seededRandom(order).shuffled([...asked, ...impossible])) {
        // A copy, so that nothing remembered about the object itself can answer.
        const puzzle = structuredClone(each.puzzle);
        expect(finish(count(puzzle)), `seed ${each.seed}`).toBe(each.expected);
        const answers = [finish(verdict(puzzle)), finish(explain(puzzle)).steps.map(({ text }) => text)];
        if (!firstAnswers.has(each)) firstAnswers.set(each, answers);
        else expect(answers, `seed ${each.seed}`).toEqual(firstAnswers.get(each));
      }
  },
);

test('the grid that hints go by is the same, whichever of several was found before', () => {
  const [fresh, used] = [puzzleOf(), puzzleOf()];
  const first = finish(firstGrid(fresh));
  const elsewhere = startPosition({ givens: used.givens.with(0, (first[0] % 9) + 1) });
  finish(completion(used, elsewhere));
  finish(completion(used, startPosition(used)));
  expect(finish(firstGrid(used))).toEqual(first);
});
