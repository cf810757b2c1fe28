import { activeCells } from '../../grid/board';
import { digitIn } from '../../grid/digits';
import { kindOf } from '../../kinds/registry';
import { cagesOf, hasClueCell } from '../../puzzle/cages';
import { activeRules, type Problem } from '../../puzzle/problem';
import type { Solution } from '../../puzzle/solution';
import { sameList, unique } from '../../util/lists';
import { keepsShapes } from './cages';
import { keepsPigeons } from './pigeon';

/** Every cell of the grid holds one of the board's digits, the givens stand, and no house repeats a digit. */
function keepsHouses({ board, givens }: Problem, { digits }: Solution): boolean {
  return (
    activeCells(board).every((cell) => digits[cell] && board.digits.includes(digitIn(digits[cell]))) &&
    givens.every((given, cell) => given === 0 || given === digits[cell]) &&
    board.houses.every((house) => unique(house.map((cell) => digits[cell])).length === house.length)
  );
}

function keepsRules(problem: Problem, { digits }: Solution): boolean {
  const grid = digits.map(digitIn);
  return activeRules(problem).every((rule) => kindOf(rule).holds(rule, grid, problem.board));
}

const keepsPrintedShapes = (problem: Problem, { shapes }: Solution): boolean =>
  cagesOf(problem).every(
    (cage) => cage.kind === 'inactive' || hasClueCell(cage) || sameList(shapes[cage.id], cage.known),
  );

const CHECKS = [keepsHouses, keepsRules, keepsPrintedShapes, keepsShapes, keepsPigeons];

/** The rules read literally, sharing nothing with the solver: the last word on a grid and its drawing. */
export const isSolution = (problem: Problem, solution: Solution): boolean =>
  CHECKS.every((keeps) => keeps(problem, solution));
