import { rowsAndColumns, type Size } from '../../src/grid/board';
import type { Digit } from '../../src/grid/digits';
import { gridText } from '../../src/puzzle/solution';
import { capital } from '../../src/util/words';

/** A line is numbered as in `rowsAndColumns`: the rows from 0, and then the columns. */
export const lineName = ({ rows }: Size, line: number): string =>
  line < rows ? `row ${line + 1}` : `column ${line - rows + 1}`;

export interface SolutionCode {
  /** What a solver is asked for. */
  description: string;
  code: string;
  /** Every digit of it is printed, so it shows nothing. */
  isGiven: boolean;
}

/** The digits of these lines, in the order of the list. Portals take only letters and digits. */
export function solutionCode(size: Size, givens: Digit[], answer: Digit[], lines: number[]): SolutionCode {
  const all = rowsAndColumns(size);
  const cells = lines.flatMap((line) => all[line]).filter((cell) => answer[cell]);
  const parts = lines.map(
    (line) => `${lineName(size, line)} (${line < size.rows ? 'left to right' : 'top to bottom'})`,
  );
  return {
    description: `${capital(parts.join(', then '))}: ${cells.length} digits, with no spaces.`,
    code: gridText(cells.map((cell) => answer[cell])),
    isGiven: cells.every((cell) => givens[cell]),
  };
}
