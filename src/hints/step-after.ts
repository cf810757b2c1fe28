// A hint goes on with the plan that the hints before it began. Which plan that is follows from the moves alone.
import { afterMoves, makeMove, startPosition, type Move, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Job } from '../util/job';
import { remembered } from '../util/remember';
import { beginPlan, resumePlan, type Ending, type NextStep } from './next-steps';
import { endsPlan } from './notation';

/** The same for positions that the hints cannot tell apart. */
export const positionKey = ({ digits, centre, facts }: Position): string =>
  JSON.stringify([digits, centre, facts]);

/** By the position that each begins at. They only save work. */
const plansOf = remembered<Problem, Map<string, NextStep | Ending>>(() => new Map());
const MOST_PLANS = 64;

function* planFrom(problem: Problem, position: Position): Job<NextStep | Ending> {
  const [plans, key] = [plansOf(problem), positionKey(position)];
  const plan = plans.get(key) ?? (yield* beginPlan(problem, position));
  if (plans.size > MOST_PLANS) plans.clear();
  plans.set(key, plan);
  return plan;
}

const resumed = remembered((next: NextStep) => resumePlan(next) ?? false);

/** The position after the last move that no plan goes on from, and the positions after that. */
function lastRun(problem: Problem, moves: readonly Move[]): Position[] {
  const position = startPosition(problem);
  let first = 0;
  moves.forEach((move, i) => {
    if (endsPlan(position, move)) first = i + 1;
    makeMove(position, move);
  });
  const run = [afterMoves(startPosition(problem), moves.slice(0, first))];
  for (const move of moves.slice(first)) run.push(afterMoves(run[run.length - 1], [move]));
  return run;
}

/** Where the moves of the last run are not the hints' own steps, it plans afresh from where they lead. */
export function* stepAfter(problem: Problem, moves: readonly Move[]): Job<NextStep | Ending> {
  const run = lastRun(problem, moves);
  const keys = run.map(positionKey);
  let next = yield* planFrom(problem, run[0]);
  for (let i = 1; i < run.length; i++) {
    if (keys[i] === keys[i - 1]) continue;
    if (typeof next === 'string' || positionKey(next.after) !== keys[i])
      return yield* planFrom(problem, run[run.length - 1]);
    next = resumed(next) || (yield* planFrom(problem, run[i]));
  }
  return next;
}
