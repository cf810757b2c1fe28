import { hint } from '../src/engine';
import { afterMoves, startPosition, type Move } from '../src/puzzle/position';
import { gridText } from '../src/puzzle/solution';
import { casesOf, type BenchCase, type Options } from './cases';
import { report, rounded, spread, timed } from './measure';

/** Asks for a hint and applies it, as a player would, until there is none. */
function followHints({ puzzle, grid }: BenchCase) {
  const moves: Move[] = [];
  const steps: { ms: number; searched: boolean }[] = [];
  for (;;) {
    const { result, ms } = timed(hint(puzzle, moves));
    if (result.result !== 'step') break;
    moves.push(result.step.move);
    steps.push({ ms, searched: result.step.level === 'search' });
  }
  return { steps, right: gridText(afterMoves(startPosition(puzzle), moves).digits) === grid };
}

export function run(options: Options): boolean {
  let right = true;
  const rows = ['pigeon', 'shapes', 'hidden', 'mixed', 'hard'].map((family) => {
    const walks = casesOf(options, [family]).map(followHints);
    right &&= walks.every((walk) => walk.right);
    const steps = walks.flatMap((walk) => walk.steps);
    const share = (100 * steps.filter(({ searched }) => searched).length) / steps.length;
    return [
      family,
      { hints: steps.length, 'from search %': rounded(share), ...spread(steps.map(({ ms }) => ms)) },
    ] as const;
  });
  report('One hint after another, from the start to the end.', Object.fromEntries(rows));
  return right;
}
