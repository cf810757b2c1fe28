import { setbackIn } from '../checking/completability';
import { completion, quickCompletion } from '../checking/completion';
import { conflicts } from '../checking/conflicts/conflicts';
import { isFilled } from '../grid/board';
import { digitIn, SET_SIZE } from '../grid/digits';
import { effortOf } from '../generate/effort';
import { strideOf } from '../generate/path';
import { explain as explainSteps } from '../hints/explain';
import { knowledgeOf } from '../hints/knowledge/learn';
import { deadEnd } from '../hints/ladder';
import { beginPlan, supposedStep } from '../hints/next-steps';
import { ANY } from '../hints/proof/deduction';
import type { Reason } from '../hints/proof/step';
import { lastRun, stepAfter } from '../hints/step-after';
import { afterMoves, samePosition, type Move, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Job } from '../util/job';
import type { Explanation, Hint } from './answers';

export function* explain(problem: Problem, from?: Position): Job<Explanation> {
  const explanation = yield* explainSteps(problem, from);
  return { ...explanation, effort: effortOf(problem, explanation.steps.map(strideOf)) };
}

/** That of the cell with the fewest candidates, which gives least away. */
function digitFromAnswer(problem: Problem, position: Position): Hint | undefined {
  const { candidates } = knowledgeOf(problem, position);
  const [entry] = (problem.answer ?? [])
    .map((digit, cell) => ({ cell, digit }))
    .filter(({ cell, digit }) => digit && !position.digits[cell])
    .sort((a, b) => SET_SIZE[candidates[a.cell]] - SET_SIZE[candidates[b.cell]]);
  if (!entry) return undefined;
  return {
    result: 'from-answer',
    cell: entry.cell,
    digit: digitIn(entry.digit),
    move: [{ layer: 'digits', cell: entry.cell, value: entry.digit }],
  };
}

/** Where the hints inside a trial end. */
type TrialEnd = ({ result: 'trial-fails' } & Reason) | { result: 'trial-stuck' };

/** Follows what is supposed wherever it leads, and calls it false only once the board shows that. */
function* hintInTrial(problem: Problem, position: Position, skip: readonly string[]): Job<Hint | TrialEnd> {
  const [conflict] = conflicts(problem, position);
  if (conflict) return { result: 'trial-fails', text: conflict.text, lit: conflict };
  const k = knowledgeOf(problem, position);
  const end = deadEnd(k);
  if (end) {
    const { text, because, why } = end.finder.at(k, end.site, ANY)!.tell([]);
    return { result: 'trial-fails', text, lit: because, why };
  }
  const step = yield* supposedStep(k, position, skip);
  if (typeof step === 'object') return { result: 'step', step };
  if (step === 'all-skipped') return { result: step };
  return { result: isFilled(problem.board, position.digits) ? 'finished' : 'trial-stuck' };
}

/**
 * The next step after these moves, other than those whose keys are in `skip`. A mistake is said first, unless it is
 * in a trial: all but the first `sure` moves are only supposed. Where the search for a mistake is long, a step that
 * follows from the board does not wait for it.
 */
export function* hint(
  problem: Problem,
  moves: readonly Move[],
  skip: readonly string[] = [],
  sure = moves.length,
): Job<Hint | TrialEnd> {
  const run = lastRun(problem, moves.slice(0, sure));
  const unsupposed = run[run.length - 1];
  const position = moves.length > sure ? afterMoves(unsupposed, moves.slice(sure)) : unsupposed;
  let found = yield* quickCompletion(problem, unsupposed);
  if (found === 'unknown') {
    const supposed = yield* hintInTrial(problem, position, skip);
    if (supposed.result === 'step') return { ...supposed, isUnchecked: true };
    found = yield* completion(problem, unsupposed);
  }
  if (typeof found !== 'object') return yield* setbackIn(problem, moves.slice(0, sure), unsupposed);
  if (!samePosition(position, unsupposed)) return yield* hintInTrial(problem, position, skip);
  let next = yield* stepAfter(problem, run);
  if (skip.length && (typeof next === 'string' || skip.includes(next.step.key)))
    next = yield* beginPlan(problem, position, skip);
  if (next === 'undetermined') return digitFromAnswer(problem, position) ?? { result: next };
  return typeof next === 'string' ? { result: next } : { result: 'step', step: next.step };
}
