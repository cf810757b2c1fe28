import { unique } from '../puzzle/lists';
import { readKillerString } from './killer-string';
import { checkInputSize } from './limits';
import { readLink } from './links/read';
import { objectIn, readObject } from './object';
import { readOpenRules } from './open-rules/read';
import type { Opened } from './opened';
import { refuse } from './refusal';
import { readTypedGrid } from './typed-grid';
import { cleanText, validPuzzle } from './validate';

const UNRECOGNISED =
  'This is not a puzzle that can be opened here. Try an Open Rules file, an f-puzzles or SudokuPad link, a killer string, or a grid of 81 cells.';

/** Blanks out a Markdown fence around the whole text, leaving the lines with their numbers. */
function unfenced(text: string): string {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => line.trim());
  const last = lines.findLastIndex((line) => line.trim());
  const fenced =
    first < last && /^(```|~~~)/.test(lines[first].trim()) && /^(`{3,}|~{3,})$/.test(lines[last].trim());
  return fenced ? lines.with(first, '').with(last, '').join('\n') : text;
}

/** Takes the first line's indentation off every line, as a forum or a message may have added it. */
function unindented(text: string): string {
  const lines = text.split('\n');
  const first = lines.find((line) => line.trim()) ?? '';
  const indent = first.slice(0, first.search(/\S/));
  return lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line)).join('\n');
}

function readAny(text: string): Opened {
  const trimmed = text.trim();
  if (!trimmed) refuse('There is nothing here: the file or text is empty.');
  if (/^---[ \t]*\n/.test(trimmed) && /\w:/.test(trimmed)) return readOpenRules(unindented(text));
  if (trimmed.startsWith('{'))
    return readObject(
      objectIn(trimmed) ??
        refuse('This is not valid JSON. It may be cut off, or have a slip such as a stray comma.'),
    );
  if (/^3x3:/i.test(trimmed)) return readKillerString(trimmed);
  if (
    /^(format: *["']?open-rules|```rules)/m.test(text) ||
    /^(sudoku 9x9|cage-shapes |#pigeon-loops )/m.test(text)
  )
    refuse('An Open Rules file must start with its header, between two "---" lines.');
  return readLink(trimmed) ?? readTypedGrid(text) ?? refuse(UNRECOGNISED);
}

/** Reads a puzzle in any format, or refuses with the cause. */
export function readPuzzle(input: string): Opened {
  checkInputSize(input);
  const opened = readAny(unfenced(input.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')));
  return {
    ...opened,
    puzzle: validPuzzle(opened.puzzle),
    unknown: unique(opened.unknown.map(cleanText)).sort(),
    notices: unique(opened.notices.map(cleanText)),
  };
}
