import { symmetriesOfGivens } from '../draft/symmetry';
import { cellCount, cellsOf, type Board } from '../grid/board';
import type { Job } from '../util/job';
import { Knowledge } from '../hints/knowledge/knowledge';
import type { Step } from '../hints/proof/step';
import { grade } from '../hints/grade';
import { hardest, sweepFirst } from '../hints/ladder';
import { printedCages } from '../puzzle/cage-state';
import { remembered } from '../util/remember';
import { cagesOf, isDrawn } from '../puzzle/cages';
import { levelBelow } from '../puzzle/catalogue';
import { givenCount } from '../puzzle/givens';
import type { Problem } from '../puzzle/problem';
import type { HumanLevel, Kind } from '../puzzle/puzzle';
import type { Solution } from '../puzzle/solution';
import { isSolution } from '../checking/literal/is-solution';
import { search } from '../solver/search';
import { cluesByKind, cluesOf } from '../puzzle/clues';
import { effortOf } from './effort';
import { lackOfNeed, needsRuleToTheEnd } from './needs';
import { isPlain, shapeOf, walk, type PathShape, type Walk } from './path';
import { rungsUpTo, UNIQUENESS_NODES } from './sketch';

const MOST_GIVENS: Record<HumanLevel, number> = { easy: 24, medium: 16, hard: 14, expert: 14 };
const MOST_HIDDEN_PIGEON_GIVENS: Record<HumanLevel, number> = { easy: 28, medium: 22, hard: 20, expert: 20 };
/** Symmetric givens come in pairs, of which one is often idle. */
const MORE_IF_SYMMETRIC = 4;
const MOST_CASES = 32;
const PROOF_NODES = 200_000;

/** A smaller grid has as many for its size. */
export function mostGivens(kind: Kind, level: HumanLevel, board: Board, isSymmetric: boolean): number {
  const most = (kind === 'hidden-pigeon' ? MOST_HIDDEN_PIGEON_GIVENS : MOST_GIVENS)[level];
  return Math.floor(((most + (isSymmetric ? MORE_IF_SYMMETRIC : 0)) * cellCount(board)) / 81);
}

/** At most half of each cage is printed, rounding up; a hidden pigeon cage also starts with a choice of shapes. */
export function isHiddenEnough(problem: Problem, kind: Kind): boolean {
  const cages = cagesOf(problem);
  if (kind === 'pigeon') return cages.every(isDrawn);
  if (cages.some(({ known, size }) => 2 * known.length > size + 1)) return false;
  return kind === 'shapes' || printedCages(problem).every(({ shapes }) => shapes.length > 1);
}

const blankOf = remembered(
  (board: Board) => new Knowledge({ board, givens: cellsOf(board).fill(0), rules: [] }),
);

const PLAIN_SUDOKU = rungsUpTo('hard').filter(isPlain);

/** Whether these steps of plain sudoku, which ignore every other rule, place any digit at the start. */
export function placesPlainDigit({ board, givens }: Problem, rungs = PLAIN_SUDOKU): boolean {
  const k = blankOf(board).copy();
  givens.forEach((digit, cell) => digit && k.place(cell, digit));
  while (sweepFirst(k, rungs)) if (givenCount({ givens: k.digits }) > givenCount({ givens })) return true;
  return false;
}

/** A what-if is checked one step at a time. */
export const isTooLong = ({ cases, trail }: Step): boolean => !trail && cases > MOST_CASES;

/** The promises that need no hints, and so are quick to check. Gives the solution, or the first that is broken. */
export function* proveClues(problem: Problem, kind: Kind, level: HumanLevel): Job<Solution | string> {
  const extras = cluesOf(problem);
  const declared = kind === 'shapes' ? 'shapes' : 'pigeon';
  if (problem.rules.length !== extras.length + 1 || problem.rules[0].kind !== declared)
    return 'It is of another kind.';
  const isSymmetric = symmetriesOfGivens(problem).length > 0;
  if (givenCount(problem) > mostGivens(kind, level, problem.board, isSymmetric))
    return 'It has too many givens.';
  if (!isHiddenEnough(problem, kind)) return 'Its cages are not hidden as its kind requires.';
  if (level !== 'easy' && placesPlainDigit(problem)) return 'Plain sudoku places a digit at the start.';
  if ((yield* search({ ...problem, rules: extras })).solutions.length < 2)
    return 'It does not need its cages.';
  const { solutions, gaveUp } = yield* search(problem, { distinct: 'drawings', maxNodes: PROOF_NODES });
  return !gaveUp && solutions.length === 1 && isSolution(problem, solutions[0])
    ? solutions[0]
    : 'It is not proved to have one solution, with one drawing.';
}

/** The promises that the ladder can check without wording its steps. Gives the first that is broken, if any. */
function* flawInLevel(problem: Problem, level: HumanLevel, solution: Solution): Job<string | undefined> {
  if (!(yield* grade(problem, level, solution)).solved) return 'The steps of its level do not solve it.';
  const below = levelBelow(level);
  if (below && (yield* grade(problem, below)).solved) return 'The level below solves it.';
  for (const { kind } of cluesByKind(problem)) {
    const without = { ...problem, rules: problem.rules.filter((rule) => rule.kind !== kind.kind) };
    // The solver shows a second solution far sooner than the steps run out.
    if ((yield* search(without, { maxNodes: UNIQUENESS_NODES })).solutions.length > 1) continue;
    if ((yield* grade(without, level, solution)).solved) return 'It does not need one of its extra rules.';
  }
  return undefined;
}

/**
 * The shape of the puzzle's path, or the first promise of docs/puzzles.md that it breaks. It trusts nothing about how
 * the puzzle was made, though the hints need not be followed again if they have just been.
 */
export function* prove(
  problem: Problem,
  kind: Kind,
  level: HumanLevel,
  walked?: Walk,
): Job<PathShape | string> {
  const solution = yield* proveClues(problem, kind, level);
  if (typeof solution === 'string') return solution;
  // Which what-ifs the hints find depends on their order, so the ladder alone cannot tell their level.
  const { path, finished } = walked ?? (yield* walk(problem));
  const shape = shapeOf(path);
  if (!finished || shape.level === 'search') return 'Its hints need a search.';
  const graded = hardest([shape.level, effortOf(problem, path)!.level]);
  if (graded !== level) return `By its hardest step and its effort, it is ${graded}.`;
  if (path.some(({ step }) => isTooLong(step))) return 'One of its steps has too many cases to check.';
  const flaw = yield* flawInLevel(problem, shape.level, solution);
  if (flaw) return flaw;
  if (yield* lackOfNeed(problem)) return 'It can be solved, or nearly, without its own rule.';
  return (yield* needsRuleToTheEnd(problem, path, solution.digits))
    ? shape
    : 'It is done with its own rule too soon.';
}
