import { isClue, kindOf } from '../kinds/registry';
import { meantClues, statedRules } from '../puzzle/meanings';
import type { Puzzle, Rule } from '../puzzle/puzzle';
import { unique } from '../util/lists';
import { allOf } from '../util/words';
import { writeClues } from './fpuzzles/clues';
import { writeFpuzzles } from './fpuzzles/write';
import { checkInputSize } from './common/limits';
import { writeShare } from './links/share';
import { writeOpenRules } from './open-rules/write';
import type { ExportFormat } from './common/opened';
import { writeSudokuMaker } from './sudokumaker/write';
import { writeConstraints } from './sudokumaker/write-constraints';
import { writeSudokuPad } from './sudokupad/write';
import { refuse } from './common/refusal';
import { validPuzzle } from './common/validate';

const WRITERS: Record<ExportFormat, (puzzle: Puzzle) => string> = {
  'open-rules': writeOpenRules,
  fpuzzles: writeFpuzzles,
  sudokupad: writeSudokuPad,
  sudokumaker: writeSudokuMaker,
  share: writeShare,
};

/** Whether the format's own site checks a finished grid against the answer in the link. */
export const checksAnswer = (format: ExportFormat): boolean => format !== 'open-rules' && format !== 'share';

/** Writes a puzzle, or refuses one that the format cannot hold or that could not be read back. */
export function writePuzzle(puzzle: Puzzle, format: ExportFormat): string {
  const valid = validPuzzle(puzzle);
  // A setter's rule in words is in the prose, which every format holds.
  if (valid.unread && !valid.setHere && format !== 'share')
    refuse(`Writing this puzzle would lose what Pigeon Cage could not read: ${valid.unread.join(', ')}.`);
  const text = WRITERS[format](valid);
  checkInputSize(text);
  return text;
}

function unsaidRules(whole: Puzzle, format: ExportFormat): Rule[] {
  const puzzle = { ...whole, rules: statedRules(whole) };
  if (format === 'sudokumaker') return [...writeConstraints(puzzle).unsaid, ...meantClues(whole)];
  if (format !== 'fpuzzles') return [];
  const cages = puzzle.rules.filter((rule) => !isClue(rule) && (rule.kind !== 'killer' || rule.repeats));
  return [...cages, ...writeClues(puzzle).unsaid, ...meantClues(whole)];
}

/** Names the rules that a format has no way to state. SudokuPad states next to none, and goes by the answer. */
export function exportNotice(puzzle: Puzzle, format: ExportFormat): string | undefined {
  if (format === 'share' || format === 'sudokupad') return undefined;
  const valid = validPuzzle(puzzle);
  const names = unique([
    ...unsaidRules(valid, format).map((rule) => kindOf(rule).name),
    ...(valid.unread ?? []),
  ]);
  return names.length ? `Only drawn or worded, so its solver ignores: ${allOf(names)}.` : undefined;
}
