import type { Digit } from '../grid/digits';
import type { Puzzle } from '../puzzle/puzzle';
import { writeFpuzzles } from './fpuzzles/write';
import { checkInputSize } from './limits';
import { writeShare } from './links/share';
import { writeOpenRules } from './open-rules/write';
import type { ExportFormat } from './opened';
import { writeSudokuPad } from './sudokupad/write';
import { validPuzzle } from './validate';

const WRITERS: Record<ExportFormat, (puzzle: Puzzle, solution?: Digit[]) => string> = {
  'open-rules': writeOpenRules,
  fpuzzles: writeFpuzzles,
  sudokupad: writeSudokuPad,
  share: writeShare,
};

export const carriesSolution = (format: ExportFormat): boolean =>
  format === 'fpuzzles' || format === 'sudokupad';

/** Writes a puzzle, or refuses one that the format cannot hold or that could not be read back. */
export function writePuzzle(puzzle: Puzzle, format: ExportFormat, solution?: Digit[]): string {
  const text = WRITERS[format](validPuzzle(puzzle), solution);
  checkInputSize(text);
  return text;
}
