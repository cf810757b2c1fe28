import type { Puzzle } from '../../puzzle/puzzle';
import type { Solution } from '../../puzzle/solution';
import { keepsHouses } from './houses';
import { keepsKillers } from './killer';
import { keepsPigeons } from './pigeon';
import { keepsShapes } from './shapes';

const CHECKS = [keepsHouses, keepsKillers, keepsShapes, keepsPigeons];

/** The rules read literally, sharing nothing with the solver: the last word on a grid and its drawing. */
export const isSolution = (puzzle: Puzzle, solution: Solution): boolean =>
  CHECKS.every((keeps) => keeps(puzzle, solution));
