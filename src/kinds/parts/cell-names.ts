import * as v from 'valibot';
import { cellName, cellNamed, cellNames, type Cell, type Size } from '../../grid/board';
import { allOf, oneOf, plural } from '../../util/words';

/** A cell as files name it: `r1c1` or `R1C1`. */
export const namedCell = (size: Size) =>
  v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }): Cell => {
      const cell = cellNamed(size, dataset.value);
      if (cell === undefined) addIssue({ expected: `a cell of this ${size.rows}×${size.cols} board` });
      return cell ?? NEVER;
    }),
  );

export const namedCells = (size: Size) => v.array(namedCell(size));

/** "r1c1, r1c2 and r2c1". */
export const listed = (size: Size, cells: readonly Cell[]): string => allOf(cellNames(size, cells));

/** "r1c1 + r1c2". */
export const added = (size: Size, cells: readonly Cell[]): string => cellNames(size, cells).join(' + ');

/** ", which takes 3 or 4 cells", to end a reason. Nothing, where no length will do. */
export const whichTakes = (lengths: readonly number[]): string =>
  lengths.length ? `, which takes ${oneOf(lengths)} ${plural(lengths.at(-1)!, 'cell', 'cells')}` : '';

export const capitalName = (size: Size, cell: Cell): string => cellName(size, cell).toUpperCase();

export const capitalNames = (size: Size, cells: readonly Cell[]): string[] =>
  cells.map((cell) => capitalName(size, cell));
