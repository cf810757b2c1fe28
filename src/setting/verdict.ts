import type { Job } from '../util/job';
import { startPosition } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import { conflicts } from '../checking/conflicts/conflicts';
import type { Verdict } from './answers';
import { isUnsealed, loosened, plainLack } from './drafts';
import { lastingFaults } from './faults';
import { plannedSearch } from './plans';
import { ANSWER_NODES, differingCells } from './probe';

/** The puzzle with all its unsealed loops loosened but the first `kept` declarations. */
const loosenedAfter = (puzzle: Puzzle, kept: number): Puzzle => ({
  ...puzzle,
  rules: puzzle.rules.flatMap((rule, index) => (index >= kept && isUnsealed(rule) ? loosened(rule) : rule)),
});

function* isImpossible(puzzle: Puzzle): Job<boolean> {
  const { solutions, gaveUp } = yield* plannedSearch(puzzle, { limit: 1, maxNodes: ANSWER_NODES });
  return !solutions.length && !gaveUp;
}

/** For a puzzle with no solution as it stands: the first loop that stands in the way, unless more is wrong. */
function* draftOrNone(puzzle: Puzzle): Job<Verdict> {
  const unsealed = puzzle.rules.flatMap((rule, index) => (isUnsealed(rule) ? index : []));
  if (!unsealed.length) return { result: 'none', conflicts: conflicts(puzzle, startPosition(puzzle)) };
  if (yield* isImpossible(loosenedAfter(puzzle, 0))) return { result: 'none', conflicts: [] };
  const text = 'No loop closes through these cages yet. Add a cage, or move one.';
  for (const rule of unsealed.slice(0, -1)) {
    const lack = plainLack(puzzle.rules[rule]);
    if (lack || (yield* isImpossible(loosenedAfter(puzzle, rule + 1))))
      return { result: 'draft', rule, text: lack ?? text };
  }
  const rule = unsealed[unsealed.length - 1];
  return { result: 'draft', rule, text: plainLack(puzzle.rules[rule]) ?? text };
}

/** How many solutions the setter's puzzle has. A loop that does not close yet makes it a draft, not an error. */
export function* verdict(puzzle: Puzzle): Job<Verdict> {
  const plain = lastingFaults(puzzle);
  if (plain.length) return { result: 'none', conflicts: plain };
  if (puzzle.rules.some(plainLack)) return yield* draftOrNone(puzzle);
  const { solutions, gaveUp } = yield* plannedSearch(puzzle, { limit: 2, maxNodes: ANSWER_NODES });
  const [solution, other] = solutions;
  if (other)
    return { result: 'several', solution, other, differing: differingCells(solution.digits, other.digits) };
  if (gaveUp) return { result: 'unknown', solution };
  return solution ? { result: 'one', solution } : yield* draftOrNone(puzzle);
}
