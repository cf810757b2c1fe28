import { cellNamed, cellsOf, colOf, rowOf, type Cell, type Size } from '../../grid/board';
import { ascending, range } from '../../util/lists';
import { quoted, refuse } from './refusal';

export const readCell = (size: Size, name: string): Cell =>
  cellNamed(size, name) ?? refuse(`${quoted(name)} is not a cell of this ${size.rows}×${size.cols} board.`);

/** The same for the same set of cells, in whatever order. */
export const cellsKey = (cells: readonly Cell[]): string => ascending(cells).join();

export function sameCellSets(a: readonly Cell[][], b: readonly Cell[][]): boolean {
  const key = (sets: readonly Cell[][]) => sets.map(cellsKey).sort().join(' ');
  return key(a) === key(b);
}

export function rowsAndColumns(size: Size): Cell[][] {
  const lines = (count: number, lineOf: typeof rowOf) =>
    range(count).map((n) => cellsOf(size).filter((cell) => lineOf(size, cell) === n + 1));
  return [...lines(size.rows, rowOf), ...lines(size.cols, colOf)];
}
