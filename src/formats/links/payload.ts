import { jsonValue } from '../common/data';
import { readFpuzzles } from '../fpuzzles/read';
import type { Opened } from '../common/opened';
import { refuse } from '../common/refusal';
import { readSudokuMaker } from '../sudokumaker/read';
import { readSudokuPad } from '../sudokupad/read';
import { shorthandValue } from '../sudokupad/shorthand';

/** The object that a text spells, in JSON or in SudokuPad's shorthand. */
export function objectIn(text: string): object | undefined {
  const value = jsonValue(text) ?? shorthandValue(text);
  return typeof value === 'object' && value !== null ? value : undefined;
}

/** Goes by the keys, since a link's prefix does not always match what it holds. */
export function readObject(data: object): Opened {
  if (Array.isArray(data) && data.length === 1 && typeof data[0] === 'object' && data[0])
    return readObject(data[0]);
  if ('grid' in data) return readFpuzzles(data);
  if ('cells' in data) return readSudokuPad(data);
  if ('puzzle' in data && typeof data.puzzle === 'object' && data.puzzle && 'constraints' in data.puzzle)
    return readSudokuMaker(data.puzzle);
  if ('format' in data && data.format === 'pigeon-cage-backup')
    refuse('This is a backup, not a puzzle. Restore it from Backup, on the first screen.');
  return refuse(
    'This data is not a puzzle: it has neither the "grid" of f-puzzles nor the "cells" of SudokuPad.',
  );
}
