import type { Draft } from '../draft/draft';
import type { Job } from '../util/job';
import { seededRandom } from '../util/random';
import { ANSWER_NODES, isImpossible, PROBE_NODES, reporting, searchDraft, withoutNeedless } from './searches';
import type { Clash } from './answers';
import { draftWith, partsOf, type KeyedPart } from './parts';

/** Which clash is left depends on the order in which clues are left out. */
const ORDERS_TRIED = 4;
const SMALL_NODES = 2000;

/** As few clues as were found to leave no solution. None unless the search proves that all of them leave none. */
export function* clash(draft: Draft): Job<Clash | undefined> {
  const all = partsOf(draft);
  const solve = (clues: KeyedPart[], maxNodes: number) =>
    searchDraft(draftWith(draft, clues), { limit: 1, maxNodes });
  const whole = yield* solve(all, ANSWER_NODES);
  if (whole.solutions.length || whole.gaveUp) return undefined;

  const random = seededRandom(0);
  let fewest = all;
  for (let done = 0; done < ORDERS_TRIED; done++) {
    // The clues of the best clash so far go first, to find another if there is one.
    const order = done
      ? [...random.shuffled(fewest), ...random.shuffled(all.filter((clue) => !fewest.includes(clue)))]
      : all;
    // A clash that is much harder to prove than the whole would tell the setter little.
    const maxNodes = Math.min(whole.nodes, SMALL_NODES) * 2;
    const found = yield* reporting(
      { doing: 'Narrowing it down', done, of: ORDERS_TRIED },
      withoutNeedless(order, (rest) => isImpossible(draftWith(draft, rest), maxNodes)),
    );
    if (found.length < fewest.length) fewest = found;
  }

  let minimal = true;
  const needed = yield* withoutNeedless(fewest, function* (rest) {
    const { solutions, gaveUp } = yield* solve(rest, PROBE_NODES);
    minimal &&= !gaveUp;
    return !solutions.length && !gaveUp;
  });
  return {
    clues: all.filter((clue) => needed.includes(clue)).map(({ text, cells }) => ({ text, cells })),
    minimal,
  };
}
