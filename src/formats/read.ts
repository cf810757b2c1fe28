import { unique } from '../puzzle/lists';
import { checkInputSize } from './limits';
import { readOpenRules } from './open-rules/read';
import type { Opened } from './opened';
import { validPuzzle } from './validate';

export function readPuzzle(input: string): Opened {
  checkInputSize(input);
  const opened = readOpenRules(input.replace(/\r\n?/g, '\n'));
  return { ...opened, puzzle: validPuzzle(opened.puzzle), unknown: unique(opened.unknown).sort() };
}
