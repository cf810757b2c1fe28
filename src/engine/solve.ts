import { basis } from '../checking/basis';
import type { Digit } from '../grid/digits';
import type { Job } from '../util/job';
import { unique } from '../util/lists';
import { factsOf, startPosition, type Move, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import { drawingOf, type Solution } from '../puzzle/solution';
import { disagreement } from '../puzzle/truth';
import type { SearchResult } from '../solver/search';
import type { SolutionCount, Solved } from './answers';
import { census, completion, digitsOnly } from '../checking/completion';

function countOf({ solutions, gaveUp }: SearchResult): SolutionCount {
  if (solutions.length > 1) return 'several';
  if (gaveUp) return 'unknown';
  return solutions.length ? 'one' : 'none';
}

const digitsMove = (grid: Digit[], { digits }: Position): Move =>
  grid.flatMap((value, cell) =>
    !value || digits[cell] === value ? [] : { layer: 'digits' as const, cell, value },
  );

/** Writes the digits, cages and loops. Wrong notes go, and so do the player's arrows, which the loops replace. */
function moveTo(problem: Problem, position: Position, solution: Solution): Move {
  const digits = digitsMove(solution.digits, position);
  const erased = unique([...disagreement(problem, position, solution).facts, ...factsOf(position, 'arrow')]);
  const drawing = drawingOf(problem, solution).map((note) => ({ note }));
  return [...digits, ...erased.map((erase) => ({ erase })), ...drawing];
}

/** A solution that keeps all the player's work or, failing that, their digits, or else any. */
function* playersOwn(problem: Problem, position: Position, maxNodes?: number): Job<Solution | undefined> {
  for (const kept of [position, digitsOnly(position), startPosition(problem)]) {
    const found = yield* completion(problem, kept, maxNodes);
    if (typeof found === 'object') return found;
  }
  return undefined;
}

/** Solves the puzzle. Its count is that of the puzzle, whatever the position. */
export function* solve(problem: Problem, position = startPosition(problem), maxNodes?: number): Job<Solved> {
  const result = yield* census(problem, maxNodes);
  const count = countOf(result);
  const restsOn = yield* basis(problem, maxNodes);
  // Cells that the answer leaves open may be meant to stay empty.
  if (restsOn === 'none' && problem.answer)
    return { basis: restsOn, count, move: digitsMove(problem.answer, position) };
  const found = result.solutions.length > 0 || problem.answer;
  const solution = found ? yield* playersOwn(problem, position, maxNodes) : undefined;
  if (!solution) return { basis: restsOn, count };
  return { basis: restsOn, count, solution, move: moveTo(problem, position, solution) };
}

export function* count(problem: Problem, maxNodes?: number): Job<SolutionCount> {
  return countOf(yield* census(problem, maxNodes));
}
