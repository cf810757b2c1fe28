import { cellsOf, colOf, houseName, rowOf, type Board, type Cell } from '../../grid/board';
import { cagesOf } from '../../puzzle/cages';
import type { Problem } from '../../puzzle/problem';
import { sightOf, type DistinctGroup } from '../../puzzle/sight';
import { unique } from '../../util/lists';
import { remembered } from '../../util/remember';

export interface House {
  cells: Cell[];
  name: () => string;
  /** It has a cell for every digit, so every digit must appear. */
  full: boolean;
  line?: 'row' | 'column';
  /** The houses that share two or more cells with it, and which of its own cells those are, as a mask. */
  overlaps: { house: number; shared: number }[];
}

/** How a board's cells and houses meet. */
export interface HouseMap {
  /** Boxes before lines, as a player scans them. */
  houses: House[];
  /** For each cell, its houses and its bit in each. */
  seats: { house: number; seat: number }[][];
}

function lineOf(board: Board, cells: Cell[]): House['line'] {
  if (cells.length === board.cols && unique(cells.map((cell) => rowOf(board, cell))).length === 1)
    return 'row';
  if (cells.length === board.rows && unique(cells.map((cell) => colOf(board, cell))).length === 1)
    return 'column';
  return undefined;
}

function mapOf(board: Board, groups: readonly DistinctGroup[]): HouseMap {
  const houses = groups
    .map((group): House => {
      const cells = group.cells.toSorted((a, b) => a - b);
      return {
        cells,
        name: group.name,
        full: cells.length === board.digits.length,
        line: lineOf(board, cells),
        overlaps: [],
      };
    })
    .sort((a, b) => Number(!!a.line) - Number(!!b.line));
  const seats: HouseMap['seats'] = cellsOf(board).map(() => []);
  houses.forEach(({ cells }, house) => cells.forEach((cell, i) => seats[cell].push({ house, seat: 1 << i })));
  houses.forEach(({ cells, overlaps }, own) => {
    const masks = houses.map(() => 0);
    cells.forEach((cell, i) => seats[cell].forEach(({ house }) => (masks[house] |= 1 << i)));
    masks.forEach(
      (shared, house) => house !== own && shared & (shared - 1) && overlaps.push({ house, shared }),
    );
  });
  return { houses, seats };
}

const plainMapOf = remembered((board: Board) =>
  mapOf(
    board,
    board.houses.map((cells) => ({ cells, name: () => houseName(board, cells) })),
  ),
);

/** The board's houses, and those that rules add, such as the diagonals. */
export const houseMapOf = remembered((problem: Problem): HouseMap => {
  const { board } = problem;
  const isCage = (cells: readonly Cell[]) => cagesOf(problem).some(({ known }) => known === cells);
  const groups = sightOf(problem).groups.filter(
    ({ cells }) =>
      board.houses.some((house) => house === cells) ||
      (cells.length === board.digits.length && !isCage(cells)),
  );
  // The generator tries thousands of rules on one board.
  return groups.length === board.houses.length ? plainMapOf(board) : mapOf(board, groups);
});

/** The cells of a house that a mask of seats picks out. */
export const seated = ({ cells }: House, seats: number): Cell[] => cells.filter((_, i) => seats & (1 << i));
