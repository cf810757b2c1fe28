import type { Job } from '../core/job';
import { unique } from '../puzzle/lists';
import { factsOf, startPosition, type Move, type Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { drawingOf } from '../puzzle/solution-facts';
import { disagreement } from '../puzzle/truth';
import type { Outcome } from '../solver/query';
import type { SolutionCount, Solved } from './answers';
import { census, completion, digitsOnly } from './completion';

function countOf({ solutions, gaveUp }: Outcome): SolutionCount {
  if (solutions.length > 1) return 'several';
  if (gaveUp) return 'unknown';
  return solutions.length ? 'one' : 'none';
}

/** Writes the digits, cages and loops. Wrong notes go, and so do the player's arrows, which the loops replace. */
function moveTo(puzzle: Puzzle, position: Position, solution: Solution): Move {
  const digits = solution.digits.flatMap((value, cell) =>
    position.digits[cell] === value ? [] : { layer: 'digits' as const, cell, value },
  );
  const erased = unique([...disagreement(puzzle, position, solution).facts, ...factsOf(position, 'arrow')]);
  const drawing = drawingOf(puzzle, solution).map((note) => ({ note }));
  return [...digits, ...erased.map((erase) => ({ erase })), ...drawing];
}

/** A solution that keeps all the player's work or, failing that, their digits. */
function* playersOwn(puzzle: Puzzle, position: Position, maxNodes?: number): Job<Solution | undefined> {
  for (const kept of [position, digitsOnly(position)]) {
    const found = yield* completion(puzzle, kept, maxNodes);
    if (typeof found === 'object') return found;
  }
  return undefined;
}

/** Solves the puzzle. Its count is that of the puzzle, whatever the position. */
export function* solve(puzzle: Puzzle, position = startPosition(puzzle), maxNodes?: number): Job<Solved> {
  const outcome = yield* census(puzzle, maxNodes);
  const count = countOf(outcome);
  if (!outcome.solutions.length) return { count };
  const solution = (yield* playersOwn(puzzle, position, maxNodes)) ?? outcome.solutions[0];
  return { count, solution, move: moveTo(puzzle, position, solution) };
}

export function* count(puzzle: Puzzle, maxNodes?: number): Job<SolutionCount> {
  return countOf(yield* census(puzzle, maxNodes));
}
