import { cellsOf, colOf, rowOf, type Board, type Cell } from '../../grid/board';
import { unique } from '../../util/lists';

export interface House {
  cells: Cell[];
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

function survey(board: Board): HouseMap {
  const houses = board.houses
    .map((house): House => {
      const cells = house.toSorted((a, b) => a - b);
      return { cells, full: cells.length === board.digits.length, line: lineOf(board, cells), overlaps: [] };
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

const cache = new WeakMap<Board, HouseMap>();

export function houseMapOf(board: Board): HouseMap {
  if (!cache.has(board)) cache.set(board, survey(board));
  return cache.get(board)!;
}

/** The cells of a house that a mask of seats picks out. */
export const seated = ({ cells }: House, seats: number): Cell[] => cells.filter((_, i) => seats & (1 << i));
