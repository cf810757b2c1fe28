import { bit, setOf, type DigitSet } from '../grid/digits';
import { startPosition } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Solution } from '../puzzle/solution';
import { search } from '../solver/search';
import type { Job } from '../util/job';
import { total } from '../util/lists';
import type { Count } from './answers';
import { reporting } from './searches';

/** A search keeps every solution that it lists, so a part with more than this is split in two. */
const MOST_LISTED = 500;

/** The solutions whose digits are among those allowed, of which `seen` have been found. */
interface Part {
  allowed: DigitSet[];
  seen: number;
}

/** Splits on the digit that divides the sample most evenly. */
function halves({ allowed }: Part, sample: Solution[]): Part[] {
  const unevenness = ({ seen }: { seen: number }) => Math.abs(2 * seen - sample.length);
  const [{ cell, digit, seen }] = sample[0].digits
    .map((own, at) => ({
      cell: at,
      digit: own,
      seen: sample.filter(({ digits }) => digits[at] === own).length,
    }))
    .sort((a, b) => unevenness(a) - unevenness(b));
  return [
    { allowed: allowed.with(cell, allowed[cell] & ~bit(digit)), seen: sample.length - seen },
    { allowed: allowed.with(cell, bit(digit)), seen },
  ];
}

/** Counts solutions until it has them all, or has passed a limit. Its progress is how many are known, and only rises. */
export function* countSolutions(problem: Problem, most = Infinity, maxNodes = Infinity): Job<Count> {
  const parts: Part[] = [{ allowed: problem.givens.map(() => setOf(problem.board.digits)), seen: 0 }];
  let settled = 0;
  let nodesLeft = maxNodes;
  for (;;) {
    const count = settled + total(parts.map(({ seen }) => seen));
    const part = parts.pop();
    if (!part || count >= most) return { count, exact: !part };
    const position = { ...startPosition(problem), centre: part.allowed };
    // Short lists at first, so that the count rises even where solutions come slowly.
    const limit = Math.min(MOST_LISTED, 2 * count + 2);
    const { solutions, gaveUp, nodes } = yield* reporting(
      { doing: 'Counting', done: count },
      search(problem, { position, limit, maxNodes: nodesLeft }),
    );
    if (gaveUp) return { count: count + Math.max(0, solutions.length - part.seen), exact: false };
    nodesLeft -= nodes;
    if (solutions.length < limit) settled += solutions.length;
    else parts.push(...halves(part, solutions));
  }
}
