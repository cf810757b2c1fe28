// Typed grids from 10×10 to 16×16.
import { sudokuBoard } from '../../grid/board';
import { entryOf, MOST_DIGITS } from '../../grid/digits';
import { range } from '../../util/lists';
import { untitled, type Opened } from '../common/opened';
import { refuse } from '../common/refusal';

const SPACING = /[\s|+,;\u2500-\u257f]+/;

const isBorder = (line: string): boolean =>
  /---|===/.test(line) && /^[\s|+*=.-]*$/.test(line) && /[|+]|^[-=\s]+$/.test(line);

/** Numbers set apart, as a spreadsheet's fields or by spaces; or else one character to a cell. */
function readingsOf(text: string): string[][] {
  const lines = text.split('\n').filter((line) => line.trim() && !isBorder(line));
  const words = lines.join(' ').split(SPACING).filter(Boolean);
  return [
    lines.flatMap((line) => line.split(/[\t,;]/).map((field) => field.trim() || '.')),
    words,
    words.join('').split(''),
  ];
}

const isBlank = (mark: string): boolean => /^[._*?·-]$/.test(mark);

/** A grid of 81 cells with its rows and columns named, by letters and by numbers. */
const hasHeadings = (marks: string[]): boolean => /b/i.test(marks.join()) && /[1-9]/.test(marks.join());

/** Only a number past 9 or a letter tells such a grid from a damaged one of 81 cells. */
const isLarge = (marks: string[], side = Math.sqrt(marks.length)): boolean =>
  Number.isInteger(side) &&
  side > 9 &&
  !(side === 10 && hasHeadings(marks)) &&
  marks.every((mark) => isBlank(mark) || /^(\d\d?|[a-y])$/i.test(mark)) &&
  marks.some((mark) => isBlank(mark) || mark === '0') &&
  marks.some((mark) => /^([1-9]\d|[a-np-w])$/i.test(mark));

export const largeGridIn = (text: string): string[] | undefined =>
  text.length > 20_000 ? undefined : readingsOf(text).find((marks) => isLarge(marks));

/** Letters count on from 9, or from A as 1 where there are only letters. A 0 is a digit if blanks are written otherwise. */
export function readLargeGrid(marks: string[]): Opened {
  const side = Math.sqrt(marks.length);
  if (side > MOST_DIGITS)
    refuse(`This grid is ${side}×${side}, so it needs ${side} digits; the limit is ${MOST_DIGITS}.`);
  const isLettered = !marks.some((mark) => /[1-9]/.test(mark));
  const numbers = marks.map((mark) =>
    /\d/.test(mark) ? Number(mark) : parseInt(mark, 36) - (isLettered ? 9 : 0),
  );
  const hasZero = marks.some(isBlank) && numbers.includes(0);
  const digits = range(side).map((n) => (hasZero ? n : n + 1));
  const stray = marks.find((_, cell) => numbers[cell] > digits[side - 1]);
  if (stray) refuse(`"${stray}" is not one of the ${side} digits of this grid, which run from ${digits[0]}.`);
  const givens = numbers.map((number) => (digits.includes(number) ? entryOf(number) : 0));
  return {
    puzzle: { ...untitled(), board: { ...sudokuBoard(side), digits }, givens },
    format: 'Typed grid',
    notices: isLettered
      ? [
          `The letters are shown as numbers, from 1 for A to ${side} for ${(side + 9).toString(36).toUpperCase()}.`,
        ]
      : [],
  };
}
