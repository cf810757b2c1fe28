import { regionFault, type Draft } from '../draft/draft';
import { asStated } from '../puzzle/problem';
import type { SearchResult } from '../solver/search';
import { reworded, type Job } from '../util/job';
import { startPosition } from '../puzzle/position';
import { sameList } from '../util/lists';
import { conflicts } from '../checking/conflicts/conflicts';
import type { Verdict } from './answers';
import { isUnsealed, loosened, plainLack } from './unfinished';
import { lastingFaults } from './faults';
import { ANSWER_NODES, differingCells, following, isImpossible, searchDraft, unpinned } from './searches';

/** The puzzle with all its unsealed loops loosened but the first `kept` declarations. */
const loosenedAfter = (draft: Draft, kept: number): Draft => ({
  ...draft,
  rules: draft.rules.flatMap((rule, index) => (index >= kept ? loosened(rule) : rule)),
});

/** For a puzzle with no solution as it stands: the first loop that stands in the way, unless more is wrong. */
function* draftOrNone(draft: Draft): Job<Verdict> {
  const unsealed = draft.rules.flatMap((rule, index) => (isUnsealed(rule) ? index : []));
  if (!unsealed.length)
    return { result: 'none', conflicts: conflicts(asStated(draft), startPosition(draft)) };
  if (yield* isImpossible(loosenedAfter(draft, 0))) return { result: 'none', conflicts: [] };
  const text = draft.pins?.length
    ? 'No loop that keeps the pins closes through these cages yet. Add a cage, or change a pin.'
    : 'No loop closes through these cages yet. Add a cage, or move one.';
  for (const rule of unsealed.slice(0, -1)) {
    const lack = plainLack(draft.rules[rule]);
    if (lack || (yield* isImpossible(loosenedAfter(draft, rule + 1))))
      return { result: 'draft', rule, text: lack ?? text };
  }
  const rule = unsealed[unsealed.length - 1];
  return { result: 'draft', rule, text: plainLack(draft.rules[rule]) ?? text };
}

/** Its progress says how near it is to giving up. */
const twoSolutions = (draft: Draft): Job<SearchResult> =>
  reworded(searchDraft(draft, { limit: 2, maxNodes: ANSWER_NODES }), (own) => ({
    doing: 'Searching',
    done: own?.done ?? 0,
    of: ANSWER_NODES,
  }));

/**
 * How many solutions a player would find. The one given keeps the pins; if none does, there is no solution. A loop
 * that does not close yet makes it a draft, not an error.
 */
export function* verdict(draft: Draft): Job<Verdict> {
  const uneven = regionFault(draft);
  if (uneven) return { result: 'uneven', text: uneven };
  const plain = lastingFaults(asStated(draft));
  if (plain.length) return { result: 'none', conflicts: plain };
  if (draft.rules.some(plainLack)) return yield* draftOrNone(draft);
  let found = yield* twoSolutions(draft);
  const solution = found.solutions.at(0);
  if (!solution) return found.gaveUp ? { result: 'unknown' } : yield* draftOrNone(draft);
  const { plan } = following(draft, solution);
  if (draft.pins?.length && found.solutions.length < 2)
    found = yield* twoSolutions(unpinned({ ...draft, plan }));
  const other = found.solutions.find(({ digits }) => !sameList(digits, solution.digits));
  if (other)
    return {
      result: 'several',
      solution,
      plan,
      other,
      differing: differingCells(solution.digits, other.digits),
    };
  return { result: found.gaveUp ? 'unknown' : 'one', solution, plan };
}
