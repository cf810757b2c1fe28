import { cellName, sudokuBoard, type Board, type Cell } from '../../grid/board';
import { sameList } from '../../util/lists';
import type { Puzzle, Rule } from '../../puzzle/puzzle';
import { cellsKey, sameCellSets } from '../common/cells';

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

export const cellNames = (board: Board, cells: Cell[]): string[] =>
  cells.map((cell) => cellName(board, cell));

function ruleLine(board: Board, rule: Rule): string {
  if (rule.kind === 'killer') {
    const total = rule.sum === undefined ? '' : ` total ${rule.sum}`;
    // Off the ordinary board, Open Rules has no default for `repeats`.
    const repeats = rule.repeats || !isOrdinary(board) ? ` repeats ${!!rule.repeats}` : '';
    return `cage ${cellNames(board, rule.cells).join('-')}${total}${repeats}`;
  }
  const cages = JSON.stringify(
    rule.cages.map(({ clue, known, ...shown }) => ({
      clue: cellName(board, clue),
      known: cellNames(board, known),
      ...shown,
    })),
  );
  const head = rule.kind === 'shapes' ? `cage-shapes size ${rule.size} hidden` : '#pigeon-loops cages';
  return `${head} ${cages} free ${JSON.stringify(cellNames(board, rule.free))}`;
}

/** Open Rules wants an id on each line of a kind that repeats. */
function withIds(lines: string[]): string[] {
  const kinds = lines.map((line) => line.slice(0, line.indexOf(' ')).replace('#', '').replace('-', '_'));
  const counts = new Map<string, number>();
  const numbers = kinds.map((kind) => counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind));
  return lines.map((line, i) => (counts.get(kinds[i]) === 1 ? line : `${kinds[i]}_${numbers[i]}: ${line}`));
}

export function ruleLines({ board, rules }: Pick<Puzzle, 'board' | 'rules'>): string[] {
  const ordinary = isOrdinary(board);
  const houses = board.houses.slice(ordinary ? sudokuBoard().houses.length : 0);
  return withIds([
    ...(ordinary ? ['sudoku 9x9'] : []),
    ...houses.map((house) => `unique ${cellNames(board, house).join('-')}`),
    ...rules.map((rule) => ruleLine(board, rule)),
  ]);
}
