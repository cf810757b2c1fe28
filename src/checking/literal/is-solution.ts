import { cellsOf } from '../../grid/board';
import { kindOf } from '../../kinds/registry';
import { cluesOf } from '../../puzzle/clues';
import type { Problem } from '../../puzzle/problem';
import type { Solution } from '../../puzzle/solution';
import { unique } from '../../util/lists';
import { keepsKillers, keepsShapes } from './cages';
import { keepsPigeons } from './pigeon';

/** Every cell holds one of the board's digits, the givens stand, and no house repeats a digit. */
function keepsHouses({ board, givens }: Problem, { digits }: Solution): boolean {
  return (
    cellsOf(board).every((cell) => board.digits.includes(digits[cell])) &&
    givens.every((given, cell) => given === 0 || given === digits[cell]) &&
    board.houses.every((house) => unique(house.map((cell) => digits[cell])).length === house.length)
  );
}

const keepsClues = (problem: Problem, { digits }: Solution): boolean =>
  cluesOf(problem).every((clue) => kindOf(clue).holds(clue, digits, problem.board));

const CHECKS = [keepsHouses, keepsClues, keepsKillers, keepsShapes, keepsPigeons];

/** The rules read literally, sharing nothing with the solver: the last word on a grid and its drawing. */
export const isSolution = (problem: Problem, solution: Solution): boolean =>
  CHECKS.every((keeps) => keeps(problem, solution));
