import type { Draft } from '../draft/draft';
import { cellsOf, type Cell } from '../grid/board';
import type { Explanation } from '../hints/explain';
import { climb } from '../hints/grade';
import { knowledgeOf, openness } from '../hints/knowledge/learn';
import { BUDGETS } from '../hints/knowledge/work';
import { startPosition } from '../puzzle/position';
import { asStated } from '../puzzle/problem';
import type { HumanLevel } from '../puzzle/puzzle';
import type { Job } from '../util/job';
import { searchDraft } from './searches';

/** Gives the hints' own path, which has the last word on a level. */
export type PathOf = (draft: Draft) => Job<Explanation>;

/** How far the steps up to a level get. */
export interface Reach {
  /** The cells that they leave empty. */
  stuck: Cell[];
  open: number;
}

const BUDGET = 2 * BUDGETS.plan;
const UNIQUENESS_NODES = 2000;

/** Much quicker than the hints. */
export function* reachOf(draft: Draft, level: HumanLevel): Job<Reach> {
  const k = knowledgeOf(asStated(draft), startPosition({ givens: draft.givens }));
  const isSpent = k.work.allow(BUDGET);
  const stuck = () => cellsOf(draft.board).filter((cell) => !k.digits[cell]);
  yield* climb(k, level === 'expert' ? 'hard' : level, undefined, isSpent);
  if (level === 'expert' && stuck().length) {
    // The solver shows a second solution far sooner than the what-ifs run out.
    const { solutions, gaveUp } = yield* searchDraft(draft, { limit: 2, maxNodes: UNIQUENESS_NODES });
    if (solutions.length === 1 && !gaveUp) yield* climb(k, level, solutions[0], isSpent);
  }
  return { stuck: stuck(), open: openness(k) };
}
