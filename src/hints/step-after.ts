// A hint goes on with the plan that the hints before it began. Which plan that is follows from the moves alone.
import { afterMoves, samePosition, startPosition, type Move, type Position } from '../puzzle/position';
import type { Problem } from '../puzzle/problem';
import type { Job } from '../util/job';
import { remembered } from '../util/remember';
import { beginPlan, resumePlan, type Ending, type NextStep } from './next-steps';
import { changesDigit, isPlayersOwn } from './notation';

type Unshown = NextStep['unshown'];

/** With what each begins from, newest first. They only save work. */
const plansOf = remembered<Problem, { from: Position; unshown: Unshown; plan: NextStep | Ending }[]>(
  () => [],
);
const MOST_PLANS = 64;

function* planFrom(problem: Problem, from: Position, unshown?: Unshown): Job<NextStep | Ending> {
  const plans = plansOf(problem);
  const known = plans.find((each) => each.unshown === unshown && samePosition(each.from, from));
  if (known) return known.plan;
  const plan = yield* beginPlan(problem, from, [], unshown);
  plans.unshift({ from, unshown, plan });
  plans.splice(MOST_PLANS);
  return plan;
}

const resumed = remembered(resumePlan);

/** The position after the last move that no plan goes on from, and the positions after that. */
export function lastRun(problem: Problem, moves: readonly Move[]): Position[] {
  const first = moves.findLastIndex(changesDigit) + 1;
  let run = [afterMoves(startPosition(problem), moves.slice(0, first))];
  for (const move of moves.slice(first)) {
    const before = run[run.length - 1];
    if (isPlayersOwn(before, move)) run = [];
    run.push(afterMoves(before, [move]));
  }
  return run;
}

/** Where the moves of the last run are not the hints' own steps, it plans afresh from where they lead. */
export function* stepAfter(problem: Problem, run: readonly Position[]): Job<NextStep | Ending> {
  let next = yield* planFrom(problem, run[0]);
  for (let i = 1; i < run.length; i++) {
    if (samePosition(run[i], run[i - 1])) continue;
    if (typeof next === 'string' || !samePosition(next.after, run[i]))
      return yield* planFrom(problem, run[run.length - 1]);
    next = resumed(next) ?? (yield* planFrom(problem, run[i], next.unshown));
  }
  return next;
}
