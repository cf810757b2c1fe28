import { cellName, sudokuBoard, type Board } from '../../grid/board';
import { range, sameList } from '../../util/lists';
import type { Puzzle } from '../../puzzle/puzzle';
import { cellsKey, sameCellSets } from '../common/cells';
import { pack } from '../common/compression';
import { refuse } from '../common/refusal';
import { metadataCages } from '../drawn-grid/fields';
import { coloursOf, type DrawnCage } from '../drawn-grid/drawn-grid';
import { drawnGridOf } from '../drawn-grid/write';
import { writeClues } from './clues';

const SMALLEST_SIDE = 3;

/** f-puzzles imposes these rules on every grid, so a puzzle without them would become another puzzle. */
function boardProblem(board: Board): string | undefined {
  const side = board.rows;
  if (board.cols !== side || side < SMALLEST_SIDE) return 'square grids of at least 3×3';
  const ordinary = sudokuBoard(side);
  if (!sameList(board.digits, ordinary.digits)) return `the digits 1 to ${side} on a grid of this size`;
  const houses = new Set(board.houses.map(cellsKey));
  if (
    ![...ordinary.houses.slice(0, 2 * side), ...board.regions].every((cells) => houses.has(cellsKey(cells)))
  )
    return 'grids with no repeats in any row, column or region';
  const boxed = board.regions.flat();
  if (new Set(boxed).size < boxed.length || board.regions.length > side)
    return `up to ${side} regions, which do not overlap`;
  return undefined;
}

export function writeFpuzzles(puzzle: Puzzle): string {
  const { board } = puzzle;
  const problem = boardProblem(board);
  if (problem)
    refuse(`f-puzzles holds only ${problem}. Export this puzzle to SudokuPad or Open Rules instead.`);
  const { givens, cages, metadata } = drawnGridOf(puzzle);
  const clues = writeClues(puzzle);
  const ordinary = sameCellSets(board.regions, sudokuBoard(board.rows).regions);
  const gridCell = (cell: number) => {
    const region = board.regions.findIndex((cells) => cells.includes(cell));
    return {
      ...(givens[cell] && { value: givens[cell], given: true }),
      ...clues.cells[cell],
      ...(!ordinary && { region: region < 0 ? null : region }),
    };
  };
  const drawn = ({ cells, text }: DrawnCage) => ({
    cells: cells.map((cell) => cellName(board, cell).toUpperCase()),
    ...(text && { value: text }),
  });
  const data = {
    size: board.rows,
    title: metadata.get('title'),
    author: metadata.get('author'),
    ruleset: metadata.get('rules'),
    grid: range(board.rows).map((row) => range(board.cols).map((col) => gridCell(row * board.cols + col))),
    ...clues.keys,
    killercage: cages.filter((cage) => cage.style === 'killer').map(drawn),
    cage: [
      ...cages
        .filter((cage) => cage.style !== 'killer')
        .map((cage) => ({ ...drawn(cage), ...coloursOf(cage.style) })),
      ...metadataCages(metadata, ['title', 'author', 'rules', 'solution']),
    ],
    solution: puzzle.answer?.map((digit) => digit || '.'),
  };
  return `https://www.f-puzzles.com/?load=${pack(JSON.stringify(data))}`;
}
