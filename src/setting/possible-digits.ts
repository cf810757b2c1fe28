import type { Job } from '../util/job';
import { cellsOf } from '../grid/board';
import { bit } from '../grid/digits';
import type { Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { unseenDigits } from '../checking/conflicts/unseen';
import type { PossibleDigits } from './answers';
import { plannedSearch } from './plans';
import { ANSWER_NODES, probe, PROBE_NODES } from './probe';

/** For all the cells together. The answer goes out of date at the setter's next edit, so part of one must do. */
const MOST_NODES = 100_000;

/** Asks each cell for a digit not yet seen there. Every solution found vouches for a digit in all the other cells. */
export function* possibleDigits(puzzle: Puzzle, maxNodes = MOST_NODES): Job<PossibleDigits> {
  const { board, givens } = puzzle;
  const possible = givens.map(() => 0);
  const undecided = givens.map(() => 0);
  const record = (solutions: Solution[]) => {
    for (const { digits } of solutions) digits.forEach((digit, cell) => (possible[cell] |= bit(digit)));
  };
  const first = yield* plannedSearch(puzzle, { limit: 2, maxNodes: ANSWER_NODES });
  record(first.solutions);
  if (!first.gaveUp && first.solutions.length < 2) return { possible, undecided };

  let seed = 0;
  let nodesLeft = maxNodes;
  for (const cell of cellsOf(board)) {
    const allowed = givens[cell] ? bit(givens[cell]) : unseenDigits(board, givens, cell);
    for (let found = true; found;) {
      yield { doing: 'Finding possible digits', done: cell, of: givens.length };
      const query = { seed: ++seed, maxNodes: Math.min(PROBE_NODES, Math.max(nodesLeft, 0)) };
      const { solutions, gaveUp, nodes } = yield* probe(puzzle, cell, allowed & ~possible[cell], query);
      nodesLeft -= nodes;
      record(solutions);
      found = solutions.length > 0;
      if (gaveUp) undecided[cell] = allowed;
    }
  }
  return { possible, undecided: undecided.map((digits, cell) => digits & ~possible[cell]) };
}
