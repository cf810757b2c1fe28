import type { Job } from '../util/job';
import type { Knowledge } from '../hints/knowledge/knowledge';
import { knowledgeOf } from '../hints/knowledge/learn';
import { seededRandom } from '../util/random';
import type { CellDigit } from '../hints/proof/step';
import { climb } from '../hints/grade';
import { openness } from '../hints/progress';
import { startPosition } from '../puzzle/position';
import { LEVELS, type HumanLevel, type Level, type Puzzle } from '../puzzle/puzzle';
import { withGivens } from '../puzzle/givens';
import { search } from '../solver/search';
import { ANSWER_NODES, differingCells, withoutNeedless } from './probe';

const CELLS_TRIED = 10;

function* reasonedOut(puzzle: Puzzle, maxLevel: HumanLevel): Job<{ knowledge: Knowledge; level: Level }> {
  const knowledge = knowledgeOf(puzzle, startPosition(puzzle));
  const { level } = yield* climb(knowledge, maxLevel);
  return { knowledge, level: knowledge.digits.includes(0) ? 'search' : level };
}

/** How hard it is to find the digits. A drawing that stays ambiguous is another matter, and has its own warning. */
export function* levelOf(puzzle: Puzzle): Job<Level> {
  return (yield* reasonedOut(puzzle, 'expert')).level;
}

/** Of some givens, the one after which the steps up to a level get furthest. */
function* mostHelpful(puzzle: Puzzle, givens: CellDigit[], maxLevel: HumanLevel): Job<CellDigit> {
  const scored: { given: CellDigit; open: number }[] = [];
  for (const given of givens) {
    // What-ifs are too slow to try for every cell.
    const { knowledge } = yield* reasonedOut(
      withGivens(puzzle, [given]),
      maxLevel === 'expert' ? 'hard' : maxLevel,
    );
    scored.push({ given, open: openness(knowledge) });
  }
  return scored.sort((a, b) => a.open - b.open)[0].given;
}

/** A few givens that make the puzzle at least one level easier. None if it is easy, or has no solution. */
export function* easingGivens(puzzle: Puzzle): Job<CellDigit[] | undefined> {
  const goal = LEVELS[LEVELS.indexOf(yield* levelOf(puzzle)) - 1] as HumanLevel | undefined;
  const [solution] = (yield* search(puzzle, { limit: 1, maxNodes: ANSWER_NODES })).solutions;
  if (!goal || !solution) return undefined;
  const random = seededRandom(0);
  const added: CellDigit[] = [];
  for (;;) {
    yield { doing: 'Adding givens', done: added.length };
    const eased = withGivens(puzzle, added);
    const { knowledge } = yield* reasonedOut(eased, goal);
    const stuck = random
      .shuffled(differingCells(solution.digits, [...knowledge.digits]))
      .slice(0, CELLS_TRIED);
    if (!stuck.length) break;
    added.push(
      yield* mostHelpful(
        eased,
        stuck.map((cell) => ({ cell, digit: solution.digits[cell] })),
        goal,
      ),
    );
  }
  return yield* withoutNeedless(added, function* (rest) {
    return (yield* reasonedOut(withGivens(puzzle, rest), goal)).level !== 'search';
  });
}
