import type { Job } from '../util/job';
import type { CellDigit } from '../hints/proof/step';
import type { Cell } from '../grid/board';
import type { Digit, DigitSet } from '../grid/digits';
import { startPosition } from '../puzzle/position';
import type { Puzzle } from '../puzzle/puzzle';
import type { SearchResult, Query } from '../solver/query';
import { plannedSearch } from './plans';

/** For a question that the setter waits on. */
export const ANSWER_NODES = 1_000_000;

/** For each of the many searches behind one answer. */
export const PROBE_NODES = 10_000;

/** Looks for a solution with one of these digits in the cell. */
export function* probe(
  puzzle: Puzzle,
  cell: Cell,
  digits: DigitSet,
  query?: Pick<Query, 'seed' | 'maxNodes'>,
): Job<SearchResult> {
  if (!digits) return { solutions: [], gaveUp: false, nodes: 0 };
  const position = startPosition(puzzle);
  position.centre[cell] = digits;
  return yield* plannedSearch(puzzle, { position, limit: 1, maxNodes: PROBE_NODES, ...query });
}

export const differingCells = (a: Digit[], b: Digit[]): Cell[] =>
  a.flatMap((digit, cell) => (digit === b[cell] ? [] : cell));

/** Drops, one at a time, each given that the rest can do without. */
export function* withoutNeedless(
  givens: CellDigit[],
  suffice: (rest: CellDigit[], dropped: CellDigit) => Job<boolean>,
): Job<CellDigit[]> {
  let kept = givens;
  for (const [done, given] of givens.entries()) {
    yield { doing: 'Removing needless givens', done, of: givens.length };
    const rest = kept.filter((other) => other !== given);
    if (yield* suffice(rest, given)) kept = rest;
  }
  return kept;
}
