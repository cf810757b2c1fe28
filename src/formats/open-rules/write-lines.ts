import { cellNames, sudokuBoard, type Board } from '../../grid/board';
import { isOrdinary } from '../../kinds/parts/open-rules';
import { unique } from '../../util/lists';
import type { OpenRulesLine } from '../../kinds/parts/kind';
import { kindOf } from '../../kinds/registry';
import type { Rules } from '../common/validate';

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
    ...rules.flatMap((rule) => kindOf(rule).openRules.write(rule, board)),
  ];
}

export const ruleLines = (puzzle: Rules): string[] =>
  withIds(linesOf(puzzle).map((line) => lineText(puzzle.board, line)));

/** The entries of `custom-rules` that the lines need. */
export const definitionsOf = (puzzle: Rules): string[] =>
  unique(linesOf(puzzle).flatMap(({ definition }) => definition ?? []));
