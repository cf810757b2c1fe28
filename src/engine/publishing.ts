// What a post gives away: the answer, and the steps that matter on the way to it.
import { basis } from '../checking/basis';
import { census, completion } from '../checking/completion';
import { inForce } from '../checking/in-force';
import { isRoutine } from '../generate/path';
import type { Digit } from '../grid/digits';
import type { Step } from '../hints/proof/step';
import { afterMoves, startPosition } from '../puzzle/position';
import { LEVELS, type Puzzle } from '../puzzle/puzzle';
import { drawingOf, fullAnswer, keepsAnswer } from '../puzzle/solution';
import type { Job } from '../util/job';
import type { CertainAnswer, Walkthrough } from './answers';
import { solvingPath } from './solving-path';

const KEY_STEPS = 5;

/** The grid that may be written out: the one solution of rules that are known whole, or else the setter's own. */
export function* certainAnswer(puzzle: Puzzle): Job<CertainAnswer> {
  const problem = inForce(puzzle);
  const stored = fullAnswer(problem);
  if (stored) return { result: 'certain', digits: stored };
  if ((yield* basis(problem)) !== 'rules') return { result: problem.standing ? 'unread' : 'unknown' };
  const { solutions, gaveUp } = yield* census(problem);
  if (solutions.length > 1) return { result: 'several' };
  if (gaveUp) return { result: 'unknown' };
  return solutions.length ? { result: 'certain', digits: solutions[0].digits } : { result: 'none' };
}

/**
 * The places of the key steps, ascending. The way in comes first. After it, a step is worth more for being hard, for an
 * idea not yet shown, and for lying far from those already taken. Singles count only where there is nothing else.
 */
export function keySteps(steps: readonly Pick<Step, 'technique' | 'level' | 'place'>[]): number[] {
  const real = [...steps.keys()].filter((n) => !isRoutine(steps[n]));
  const pool = real.length ? real : [...steps.keys()];
  const firstDigit = steps.findIndex(({ place }, n) => n >= pool[0] && place.length > 0);
  const chosen: number[] = [];
  const worth = (n: number) =>
    LEVELS.indexOf(steps[n].level) -
    1.25 * chosen.filter((other) => steps[other].technique === steps[n].technique).length +
    0.9 * Math.min(1, ...chosen.map((other) => (KEY_STEPS * Math.abs(n - other)) / steps.length));
  let left = pool.filter((n) => firstDigit < 0 || n <= firstDigit);
  while (left.length && chosen.length < KEY_STEPS) {
    chosen.push(left.reduce((best, n) => (worth(n) > worth(best) ? n : best)));
    left = pool.filter((n) => !chosen.includes(n));
  }
  return chosen.sort((a, b) => a - b);
}

/** The key steps towards a certain answer. Where the solver lacks a rule, they stop where its steps do. */
export function* walkthrough(puzzle: Puzzle, answer: Digit[]): Job<Walkthrough> {
  const { steps: all } = yield* solvingPath(puzzle);
  const problem = { ...inForce(puzzle), answer };
  const after = (count: number) =>
    afterMoves(
      startPosition(puzzle),
      all.slice(0, count).map(({ move }) => move),
    );
  // Steps that lead away from the answer rest on a rule that was misread, and any of them may.
  const steps = keepsAnswer(problem, after(all.length).digits) ? all : [];
  const keys = keySteps(steps);
  const names = (from: number, to?: number) => steps.slice(from, to).map(({ name }) => name);
  const end = after(steps.length);
  const filled = { ...startPosition(puzzle), digits: answer };
  const solution = yield* completion(problem, filled);
  const drawing = typeof solution === 'string' ? [] : drawingOf(problem, solution);
  return {
    keys: keys.map((n, k) => ({
      passed: names(k ? keys[k - 1] + 1 : 0, n),
      step: steps[n],
      after: after(n + 1),
    })),
    passed: names((keys.at(-1) ?? -1) + 1),
    finished: answer.every((digit, cell) => digit === end.digits[cell]),
    solved: afterMoves(filled, [drawing.map((note) => ({ note }))]),
  };
}
