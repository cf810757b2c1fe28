import { kindOf } from '../../kinds/registry';
import { cluesOf } from '../../puzzle/clues';
import type { Puzzle } from '../../puzzle/puzzle';
import type { Solution } from '../../puzzle/solution';
import { keepsHouses } from './houses';
import { keepsKillers } from './killer';
import { keepsPigeons } from './pigeon';
import { keepsShapes } from './shapes';

const keepsClues = (puzzle: Puzzle, { digits }: Solution): boolean =>
  cluesOf(puzzle).every((clue) => kindOf(clue).holds(clue, digits, puzzle.board));

const CHECKS = [keepsHouses, keepsClues, keepsKillers, keepsShapes, keepsPigeons];

/** The rules read literally, sharing nothing with the solver: the last word on a grid and its drawing. */
export const isSolution = (puzzle: Puzzle, solution: Solution): boolean =>
  CHECKS.every((keeps) => keeps(puzzle, solution));
