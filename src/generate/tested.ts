import { LADDER } from '../hints/deductions';
import { climb } from '../hints/grade';
import type { Knowledge } from '../hints/knowledge/knowledge';
import { isComplete, knowledgeOf, openness } from '../hints/knowledge/learn';
import { sweep, sweepFirst } from '../hints/ladder';
import { findWhatIf } from '../hints/what-if';
import { startPosition } from '../puzzle/position';
import type { HumanLevel } from '../puzzle/puzzle';
import { search } from '../solver/search';
import type { Job } from '../util/job';
import { givenCells, problemOf, type Design } from './design';

/** More than this makes a slog. */
const MOST_WHAT_IFS = 4;
export const UNIQUENESS_NODES = 2000;

/** Unlike `climb` at expert, these leave out the proofs of any length, which no player could check. */
const EXPERT_RUNGS = LADDER.filter(({ level }) => level === 'expert');

/** A design, and how far the ladder gets with it. */
export interface Tested {
  design: Design;
  k: Knowledge;
  solved: boolean;
  /** What is left to find, in bits. */
  open: number;
}

const bareBoards = new WeakMap<Design['groups'], { design: Design; k: Knowledge }>();

/** What the design prints. Those that differ only in their givens are copies of one board, and share its proofs. */
export function startOf(design: Design): Knowledge {
  let bare = bareBoards.get(design.groups);
  if (bare?.design.shown !== design.shown || bare.design.extras !== design.extras) {
    const problem = problemOf({ ...design, givens: [] });
    bare = { design, k: knowledgeOf(problem, startPosition(problem)) };
    bareBoards.set(design.groups, bare);
  }
  const k = bare.k.copy();
  for (const cell of givenCells(design)) k.place(cell, design.grid[cell]);
  return k;
}

function* climbAsExpert(design: Design, k: Knowledge): Job<void> {
  // The solver shows a second solution far sooner than the what-ifs run out.
  const found = yield* search(problemOf(design), { distinct: 'drawings', maxNodes: UNIQUENESS_NODES });
  if (found.gaveUp || found.solutions.length > 1) return;
  for (let whatIfs = 0; !isComplete(k); yield* climb(k, 'hard')) {
    if (sweepFirst(k, EXPERT_RUNGS)) continue;
    const whatIf = whatIfs++ < MOST_WHAT_IFS && (yield* findWhatIf(k, found.solutions[0]));
    if (!whatIf) return;
    yield* sweep(k, whatIf);
  }
}

/** Climbs on from `k`, which must hold all that the design prints and nothing that does not follow from it. */
export function* tryOn(design: Design, k: Knowledge, level: HumanLevel): Job<Tested> {
  yield { doing: 'Reasoning', done: 0 };
  yield* climb(k, level === 'expert' ? 'hard' : level);
  if (level === 'expert' && !isComplete(k)) yield* climbAsExpert(design, k);
  return { design, k, solved: isComplete(k), open: openness(k) };
}

export const tryOut = (design: Design, level: HumanLevel): Job<Tested> =>
  tryOn(design, startOf(design), level);
