import type { Puzzle } from '../puzzle/puzzle';
import { writeFpuzzles } from './fpuzzles/write';
import { checkInputSize } from './common/limits';
import { writeShare } from './links/share';
import { writeOpenRules } from './open-rules/write';
import type { ExportFormat } from './common/opened';
import { writeSudokuPad } from './sudokupad/write';
import { refuse } from './common/refusal';
import { validPuzzle } from './common/validate';

const WRITERS: Record<ExportFormat, (puzzle: Puzzle) => string> = {
  'open-rules': writeOpenRules,
  fpuzzles: writeFpuzzles,
  sudokupad: writeSudokuPad,
  share: writeShare,
};

/** Whether the format's own site checks a finished grid against the answer in the link. */
export const checksAnswer = (format: ExportFormat): boolean =>
  format === 'fpuzzles' || format === 'sudokupad';

/** Writes a puzzle, or refuses one that the format cannot hold or that could not be read back. */
export function writePuzzle(puzzle: Puzzle, format: ExportFormat): string {
  const valid = validPuzzle(puzzle);
  if (valid.unread && format !== 'share')
    refuse(`Writing this puzzle would lose what Pigeon Cage could not read: ${valid.unread.join(', ')}.`);
  const text = WRITERS[format](valid);
  checkInputSize(text);
  return text;
}
