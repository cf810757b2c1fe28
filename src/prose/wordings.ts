// How setters put the rules that are no kind of clue: cages, sudoku itself and fog.
import { cellsKey, sudokuBoard, type Board } from '../grid/board';
import {
  allDigits,
  NO_REPEAT,
  NOT_A_SUM,
  repeatsBarred,
  type Wording,
  type WordingContext,
} from '../kinds/parts/wording';
import { isClue, kindOf } from '../kinds/registry';
import type { KillerRule, Rule } from '../puzzle/puzzle';

const MAY_REPEAT = ['?repeat', '?same -sum', '?appear double'];

function killerWording({ cells, repeats, sum }: KillerRule, board: Board): Wording {
  const full = !repeats && cells.length === board.digits.length;
  return {
    names: repeats ? [] : ['killer', 'cage', ...(full ? ['extra-region'] : [])],
    figure: `cage killer label ${full ? 'shaded box window windows' : ''}`,
    says: ['sum', ...(repeats ? [] : full ? repeatsBarred(board) : [NO_REPEAT])],
    details: repeats ? MAY_REPEAT : [],
    also: `label appear box ${full ? 'box size exists 4' : ''}`,
    against: repeats ? [] : MAY_REPEAT,
    instead: sum === undefined ? [] : NOT_A_SUM,
  };
}

export function wordingOf(rule: Rule, context: WordingContext): Wording {
  if (isClue(rule)) return kindOf(rule).wording(rule, context);
  return rule.kind === 'killer'
    ? killerWording(rule, context.board)
    : { names: [rule.kind], figure: 'cage', says: [] };
}

export function sudokuWording(board: Board): Wording {
  const houses = board.houses.map(cellsKey);
  const regions = board.regions.map(cellsKey);
  const boxed = regions.length > 0 && regions.every((key) => houses.includes(key));
  const usual = sudokuBoard(board.rows).regions.map(cellsKey);
  const irregular = regions.some((key) => !usual.includes(key)) ? 'irregular' : '';
  return {
    names: ['sudoku', 'rule', 'sudoku size', ...(irregular ? [irregular, 'irregular size'] : [])],
    says: [
      ...repeatsBarred(board).map((demand) => `${demand} row column ${boxed ? 'box' : ''}`),
      allDigits(board),
    ],
    also: `size appear same thickly boldly heavily 1 ${board.digits.length} ${irregular}`,
    against: ['no-sudoku'],
  };
}

export const FOG_WORDING: Wording = {
  names: ['fog'],
  figure: 'fog',
  says: ['clear', 'covered|covers|seen'],
  also: 'right around adjacent size some partially partly clue more box nearby only',
};
