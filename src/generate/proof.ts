import type { Job } from '../util/job';
import { Knowledge } from '../hints/knowledge/knowledge';
import type { Step } from '../hints/proof/step';
import { grade, plainSudokuPlacesDigit } from '../hints/grade';
import { hardest } from '../hints/ladder';
import { nextSteps } from '../hints/next-steps';
import { cagesOf, isDrawn } from '../puzzle/cages';
import { HUMAN_LEVELS } from '../puzzle/catalogue';
import { afterMoves, startPosition } from '../puzzle/position';
import type { HumanLevel, Kind, Level, Puzzle } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { isSolution } from '../checking/literal/is-solution';
import { search } from '../solver/search';

const MOST_GIVENS: Record<HumanLevel, number> = { easy: 24, medium: 16, hard: 12, expert: 8 };
const HIDDEN_PIGEON_EXTRA = 4;
const PROOF_NODES = 200_000;

export const mostGivens = (kind: Kind, level: HumanLevel): number =>
  MOST_GIVENS[level] + (kind === 'hidden-pigeon' ? HIDDEN_PIGEON_EXTRA : 0);

export const givenCount = ({ givens }: Pick<Puzzle, 'givens'>): number => givens.filter(Boolean).length;

/** At most half of each cage is printed, rounding up; a hidden pigeon cage also starts with a choice of shapes. */
function isHiddenEnough(puzzle: Puzzle, kind: Kind): boolean {
  const cages = cagesOf(puzzle);
  if (kind === 'pigeon') return cages.every(isDrawn);
  if (cages.some(({ known, size }) => 2 * known.length > size + 1)) return false;
  return kind === 'shapes' || new Knowledge(puzzle).notes.every(({ shapes }) => shapes.length > 1);
}

/** How the puzzle gives too much away at first sight, if it does. */
export function giveaway(puzzle: Puzzle, kind: Kind, level: HumanLevel): string | undefined {
  if (!isHiddenEnough(puzzle, kind)) return 'Its cages are not hidden as its kind requires.';
  if (level !== 'easy' && plainSudokuPlacesDigit(puzzle)) return 'Plain sudoku places a digit at the start.';
  return undefined;
}

/** The level of the hints from start to finish. Which what-ifs they find depends on their order, so `grade` cannot tell. */
function* hintedLevel(puzzle: Puzzle, solution: Solution): Job<Level> {
  const levels = new Set<Level>();
  for (let position = startPosition(puzzle); !levels.has('search');) {
    const steps: Step[] | string = yield* nextSteps(puzzle, position, solution);
    if (typeof steps === 'string') return steps === 'finished' ? hardest(levels) : 'search';
    for (const { level } of steps) levels.add(level);
    position = afterMoves(
      position,
      steps.map(({ move }) => move),
    );
  }
  return 'search';
}

/** The first promise of docs/puzzles.md that the puzzle breaks, if any. It trusts nothing about how it was made. */
export function* flawOf(puzzle: Puzzle, kind: Kind, level: HumanLevel): Job<string | undefined> {
  const declared = kind === 'shapes' ? 'shapes' : 'pigeon';
  if (puzzle.rules.length !== 1 || puzzle.rules[0].kind !== declared) return 'It is of another kind.';
  if (givenCount(puzzle) > mostGivens(kind, level)) return 'It has too many givens.';
  const given = giveaway(puzzle, kind, level);
  if (given) return given;

  const plain = yield* search({ ...puzzle, rules: [] });
  if (plain.solutions.length < 2) return 'It does not need its cages.';
  const graded = yield* grade(puzzle, level);
  if (!graded.solved) return 'The steps of its level do not solve it.';
  const below: HumanLevel | undefined = HUMAN_LEVELS[HUMAN_LEVELS.indexOf(level) - 1];
  if (below && (yield* grade(puzzle, below)).solved) return 'The level below solves it.';

  const { solutions, gaveUp } = yield* search(puzzle, { distinct: 'drawings', maxNodes: PROOF_NODES });
  if (gaveUp || solutions.length !== 1 || !isSolution(puzzle, solutions[0]))
    return 'It is not proved to have one solution, with one drawing.';
  return (yield* hintedLevel(puzzle, solutions[0])) === level ? undefined : 'Its hints are of another level.';
}
