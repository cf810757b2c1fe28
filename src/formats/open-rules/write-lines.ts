import { cellNames, cellsKey, sameCellSets, sudokuBoard, type Board } from '../../grid/board';
import { sameList, unique } from '../../util/lists';
import type { OpenRulesLine } from '../../kinds/parts/kind';
import { isClue, kindOf } from '../../kinds/registry';
import type { Rules } from '../common/validate';
import { cageLine } from './cage-lines';

/** Whether the line `sudoku 9x9` describes the board, leaving only further houses and regions to be listed. */
export function isOrdinary(board: Board): boolean {
  const ordinary = sudokuBoard();
  return (
    board.rows === 9 &&
    board.cols === 9 &&
    sameList(board.digits, ordinary.digits) &&
    sameCellSets(board.regions.slice(0, ordinary.regions.length), ordinary.regions) &&
    sameList(board.houses.slice(0, ordinary.houses.length).map(cellsKey), ordinary.houses.map(cellsKey))
  );
}

export function lineText(
  board: Board,
  { kind, cells = [], word = '', parameters = {} }: OpenRulesLine,
): string {
  const named = Object.entries(parameters).flatMap(([name, value]) =>
    value === undefined ? [] : `${name} ${JSON.stringify(value)}`,
  );
  return [kind, cellNames(board, cells).join('-'), word, ...named].filter(Boolean).join(' ');
}

/** Open Rules wants an id on each line of a kind that repeats. */
function withIds(lines: string[]): string[] {
  const kinds = lines.map((line) => line.split(' ')[0].replace('#', '').replaceAll('-', '_'));
  const counts = new Map<string, number>();
  const numbers = kinds.map((kind) => counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind));
  return lines.map((line, i) => (counts.get(kinds[i]) === 1 ? line : `${kinds[i]}_${numbers[i]}: ${line}`));
}

function linesOf({ board, rules }: Rules): OpenRulesLine[] {
  const ordinary = isOrdinary(board);
  const houses = board.houses.slice(ordinary ? sudokuBoard().houses.length : 0);
  return [
    ...(ordinary ? [{ kind: 'sudoku', word: '9x9' }] : []),
    ...houses.map((cells) => ({ kind: 'unique', cells })),
    ...rules.flatMap((rule) =>
      isClue(rule) ? kindOf(rule).openRules.write(rule, board) : cageLine(rule, board, ordinary),
    ),
  ];
}

export const ruleLines = (puzzle: Rules): string[] =>
  withIds(linesOf(puzzle).map((line) => lineText(puzzle.board, line)));

/** The entries of `custom-rules` that the lines need. */
export const definitionsOf = (puzzle: Rules): string[] =>
  unique(linesOf(puzzle).flatMap(({ definition }) => definition ?? []));
