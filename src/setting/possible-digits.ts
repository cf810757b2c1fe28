import { activeCells } from '../grid/board';
import type { Job } from '../util/job';
import { bit, setOf } from '../grid/digits';
import type { Draft } from '../draft/draft';
import { startPosition } from '../puzzle/position';
import type { Solution } from '../puzzle/solution';
import { seenDigits, sightOf } from '../puzzle/sight';
import type { PossibleDigits } from './answers';
import { ANSWER_NODES, following, PROBE_NODES, searchDraft } from './searches';

/** For all the cells together. The answer goes out of date at the setter's next edit, so part of one must do. */
const MOST_NODES = 100_000;

/** Asks each cell for a digit not yet seen there. Every solution found vouches for a digit in all the other cells. */
export function* possibleDigits(draft: Draft, maxNodes = MOST_NODES): Job<PossibleDigits> {
  const { board, givens } = draft;
  const possible = givens.map(() => 0);
  const undecided = givens.map(() => 0);
  let latest = draft;
  const record = (solutions: Solution[]) => {
    if (solutions.length) latest = following(draft, solutions[0]);
    for (const { digits } of solutions)
      for (const cell of activeCells(board)) possible[cell] |= bit(digits[cell]);
  };
  const first = yield* searchDraft(draft, { limit: 2, maxNodes: ANSWER_NODES });
  record(first.solutions);
  if (!first.gaveUp && first.solutions.length < 2) return { possible, undecided };

  let seed = 0;
  let nodesLeft = maxNodes;
  for (const cell of activeCells(board)) {
    const allowed = givens[cell]
      ? bit(givens[cell])
      : setOf(board.digits) & ~seenDigits(sightOf(draft), givens, cell);
    for (let found = true; found && allowed & ~possible[cell];) {
      yield { doing: 'Finding possible digits', done: cell, of: givens.length };
      const position = startPosition(draft);
      position.centre[cell] = allowed & ~possible[cell];
      const query = {
        position,
        limit: 1,
        seed: ++seed,
        maxNodes: Math.min(PROBE_NODES, Math.max(nodesLeft, 0)),
      };
      const { solutions, gaveUp, nodes } = yield* searchDraft(latest, query);
      nodesLeft -= nodes;
      record(solutions);
      found = solutions.length > 0;
      if (gaveUp) undecided[cell] = allowed;
    }
  }
  return { possible, undecided: undecided.map((digits, cell) => digits & ~possible[cell]) };
}
