import { kindOf } from '../../kinds/registry';
import { cluesOf } from '../../puzzle/clues';
import type { Problem } from '../../puzzle/problem';
import type { Solution } from '../../puzzle/solution';
import { keepsHouses } from './houses';
import { keepsKillers } from './killer';
import { keepsPigeons } from './pigeon';
import { keepsShapes } from './shapes';

const keepsClues = (problem: Problem, { digits }: Solution): boolean =>
  cluesOf(problem).every((clue) => kindOf(clue).holds(clue, digits, problem.board));

const CHECKS = [keepsHouses, keepsClues, keepsKillers, keepsShapes, keepsPigeons];

/** The rules read literally, sharing nothing with the solver: the last word on a grid and its drawing. */
export const isSolution = (problem: Problem, solution: Solution): boolean =>
  CHECKS.every((keeps) => keeps(problem, solution));
