import { asStated } from '../src/puzzle/problem';
import { seededRandom } from '../src/util/random';
import { cellsOf } from '../src/grid/board';
import { startPosition } from '../src/puzzle/position';
import { conflicts } from '../src/checking/conflicts/conflicts';
import { search } from '../src/solver/search';
import { casesOf, type BenchCase, type Options } from './cases';
import { report, spread, timed } from './measure';

const POSITIONS_A_CASE = 5;

/** Starting positions with one wrong digit that breaks no rule at sight. */
function wrongPositions({ puzzle, grid = '' }: BenchCase) {
  const guesses = cellsOf(puzzle.board)
    .filter((cell) => !puzzle.givens[cell])
    .flatMap((cell) =>
      puzzle.board.digits.filter((digit) => digit !== Number(grid[cell])).map((digit) => ({ cell, digit })),
    );
  return seededRandom(1)
    .shuffled(guesses)
    .map(({ cell, digit }) => startPosition({ givens: puzzle.givens.with(cell, digit) }))
    .filter((position) => conflicts(asStated(puzzle), position).length === 0)
    .slice(0, POSITIONS_A_CASE);
}

export function run(options: Options): boolean {
  let right = true;
  const rows = ['pigeon', 'hidden', 'shapes', 'hard'].map((family) => {
    const runs = casesOf(options, [family]).flatMap((each) =>
      wrongPositions(each).map((position) => timed(search(asStated(each.puzzle), { position, limit: 1 }))),
    );
    right &&= runs.every(({ result }) => result.solutions.length === 0);
    return [family, { positions: runs.length, ...spread(runs.map(({ ms }) => ms)) }] as const;
  });
  report(
    'Prove that one wrong digit leaves no solution, knowing nothing of the answer.',
    Object.fromEntries(rows),
  );
  return right;
}
