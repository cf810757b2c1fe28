import { basis } from '../checking/basis';
import type { Digit } from '../grid/digits';
import type { Job } from '../util/job';
import { unique } from '../util/lists';
import { factsOf, startPosition, type Move, type Position } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { drawingOf } from '../puzzle/solution-facts';
import { disagreement } from '../puzzle/truth';
import type { SearchResult } from '../solver/query';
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
function moveTo(puzzle: Puzzle, position: Position, solution: Solution): Move {
  const digits = digitsMove(solution.digits, position);
  const erased = unique([...disagreement(puzzle, position, solution).facts, ...factsOf(position, 'arrow')]);
  const drawing = drawingOf(puzzle, solution).map((note) => ({ note }));
  return [...digits, ...erased.map((erase) => ({ erase })), ...drawing];
}

/** A solution that keeps all the player's work or, failing that, their digits, or else any. */
function* playersOwn(puzzle: Puzzle, position: Position, maxNodes?: number): Job<Solution | undefined> {
  for (const kept of [position, digitsOnly(position), startPosition(puzzle)]) {
    const found = yield* completion(puzzle, kept, maxNodes);
    if (typeof found === 'object') return found;
  }
  return undefined;
}

/** Solves the puzzle. Its count is that of the puzzle, whatever the position. */
export function* solve(puzzle: Puzzle, position = startPosition(puzzle), maxNodes?: number): Job<Solved> {
  const result = yield* census(puzzle, maxNodes);
  const count = countOf(result);
  const restsOn = yield* basis(puzzle, maxNodes);
  // Cells that the answer leaves open may be meant to stay empty.
  if (restsOn === 'none' && puzzle.answer)
    return { basis: restsOn, count, move: digitsMove(puzzle.answer, position) };
  const found = result.solutions.length > 0 || puzzle.answer;
  const solution = found ? yield* playersOwn(puzzle, position, maxNodes) : undefined;
  if (!solution) return { basis: restsOn, count };
  return { basis: restsOn, count, solution, move: moveTo(puzzle, position, solution) };
}

export function* count(puzzle: Puzzle, maxNodes?: number): Job<SolutionCount> {
  return countOf(yield* census(puzzle, maxNodes));
}
