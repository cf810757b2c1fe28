import type { Draft } from '../draft/draft';
import { explain } from '../hints/explain';
import { climb } from '../hints/grade';
import { knowledgeOf, openness } from '../hints/knowledge/learn';
import type { CellDigit } from '../hints/proof/step';
import { withGivens } from '../puzzle/givens';
import { afterMoves, startPosition } from '../puzzle/position';
import { asStated } from '../puzzle/problem';
import { LEVELS, type HumanLevel, type Level, type Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import type { Job } from '../util/job';
import { seededRandom, type Random } from '../util/random';
import type { Easing } from './answers';
import { anySolution, differingCells, reporting, withoutNeedless } from './searches';
import { givensFrom } from './suggest-givens';

const CELLS_TRIED = 10;
const ATTEMPTS = 6;

const rank = (level: Level) => LEVELS.indexOf(level);

/** How far the steps up to a level get. It is much quicker than `explain`, which has the last word. */
function* reach(puzzle: Puzzle, maxLevel: HumanLevel): Job<{ digits: number[]; open: number }> {
  const knowledge = knowledgeOf(asStated(puzzle), startPosition(puzzle));
  yield* climb(knowledge, maxLevel);
  return { digits: [...knowledge.digits], open: openness(knowledge) };
}

function* fills(puzzle: Puzzle, maxLevel: HumanLevel): Job<boolean> {
  return !(yield* reach(puzzle, maxLevel)).digits.includes(0);
}

/** Of some choices of givens, the most helpful that still leaves work for the goal's level, if any does. */
function* bestChoice(draft: Draft, choices: CellDigit[][], goal: HumanLevel): Job<CellDigit[]> {
  const below = LEVELS[rank(goal) - 1] as HumanLevel | undefined;
  const scored = [];
  for (const givens of choices) {
    const variant = withGivens(draft, givens);
    // What-ifs are too slow to try for every choice.
    const { open } = yield* reach(variant, goal === 'expert' ? 'hard' : goal);
    scored.push({ givens, open, tooEasy: Number(!!below && (yield* fills(variant, below))) });
  }
  return scored.sort((a, b) => a.tooEasy - b.tooEasy || a.open - b.open)[0].givens;
}

/** Givens with which the steps up to the goal find every digit. */
function* givensUpTo(draft: Draft, solution: Solution, goal: HumanLevel, random: Random): Job<CellDigit[]> {
  const added: CellDigit[][] = [];
  for (;;) {
    const eased = withGivens(draft, added.flat());
    const stuck = differingCells(solution.digits, (yield* reach(eased, goal)).digits);
    if (!stuck.length) break;
    const tried = random.shuffled(stuck).slice(0, CELLS_TRIED);
    added.push(
      yield* bestChoice(
        eased,
        tried.map((cell) => givensFrom(eased, solution, [cell])),
        goal,
      ),
    );
  }
  return (yield* withoutNeedless(added, (rest) => fills(withGivens(draft, rest.flat()), goal))).flat();
}

/** Adds a given wherever the solving path still needs a step above the goal. None if only the drawing needs it. */
function* attempt(
  draft: Draft,
  solution: Solution,
  goal: HumanLevel,
  random: Random,
): Job<Easing | undefined> {
  const givens = yield* givensUpTo(draft, solution, goal, random);
  for (;;) {
    const eased = withGivens(draft, givens);
    const { steps, level } = yield* explain(asStated(eased));
    const hard = steps.findIndex((step) => rank(step.level) > rank(goal));
    if (hard < 0) return { givens, level };
    const before = steps.slice(0, hard).map(({ move }) => move);
    const empty = differingCells(solution.digits, afterMoves(startPosition(eased), before).digits);
    if (!empty.length) return undefined;
    const used = empty.filter((cell) => steps[hard].because.cells.includes(cell));
    givens.push(...givensFrom(eased, solution, [random.pick(used.length ? used : empty)]));
  }
}

/**
 * A few givens that lower the level of a puzzle with one solution: by one, unless no such givens are found. None if
 * it is easy already.
 */
export function* easingGivens(draft: Draft): Job<Easing | undefined> {
  const goal = LEVELS[rank((yield* explain(asStated(draft))).level) - 1] as HumanLevel | undefined;
  const solution = yield* anySolution(draft);
  if (!goal || !solution) return undefined;
  const random = seededRandom(0);
  let best: Easing | undefined;
  for (let done = 0; done < ATTEMPTS && best?.level !== goal; done++) {
    const progress = { doing: 'Choosing givens', done, of: ATTEMPTS };
    const found = yield* reporting(progress, attempt(draft, solution, goal, random));
    if (found && (!best || rank(found.level) > rank(best.level))) best = found;
  }
  return best;
}
