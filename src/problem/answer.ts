// What a stored answer keeps, read literally.
import { isPossible } from '../constraints/possible';
import '../formula/language';
import { isFilled, type Board, type Cell } from '../grid/board';
import { bit, digitIn, setOf, writtenDigits, type Digit } from '../grid/digits';
import { kindOf } from '../kinds/registry';
import type { Rule } from '../puzzle/puzzle';
import { ascending, unique } from '../util/lists';

const digitsIn = (answer: readonly Digit[], cells: readonly Cell[]) =>
  cells.map((cell) => answer[cell]).filter(Boolean);

const hasRepeat = (digits: Digit[]) => unique(digits).length < digits.length;

/** Without the houses that it breaks, and with any further digits that it uses. The same board, if that is none. */
export function boardKeptBy(answer: Digit[], board: Board): Board {
  const digits = ascending([...board.digits, ...writtenDigits(answer)]);
  const houses = board.houses.filter((house) => !hasRepeat(digitsIn(answer, house)));
  return digits.length === board.digits.length && houses.length === board.houses.length
    ? board
    : { ...board, digits, houses };
}

/** Whether the grid may keep the rule, with some digits in the cells that it leaves open. Hidden and pigeon cages take a search, and pass here. */
export function mayKeep(rule: Rule, grid: readonly Digit[], board: Board): boolean {
  if (isFilled(board, grid)) return kindOf(rule).holds(rule, grid.map(digitIn), board);
  const candidates = (cell: Cell) => (grid[cell] ? bit(grid[cell]) : setOf(board.digits));
  return kindOf(rule)
    .constraints(rule, board)
    .every((each) => isPossible(each, each.cells.map(candidates)));
}

/** Where it breaks most of a kind, the setter has borrowed its picture, and the rest hold only by chance. */
export function rulesBrokenBy(answer: Digit[], board: Board, rules: Rule[]): Rule[] {
  const broken = rules.filter((rule) => !mayKeep(rule, answer, board));
  const alike = (rule: Rule, among: Rule[]) => among.filter((each) => kindOf(each) === kindOf(rule)).length;
  return rules.filter((rule) => broken.includes(rule) || alike(rule, broken) * 2 > alike(rule, rules));
}
