import type { Rule } from '../../puzzle/puzzle';
import { range } from '../../util/lists';
import { untitled, type Opened } from '../common/opened';
import { orRefusal, quoted, refuse } from '../common/refusal';
import { CELLS, rowsIn, SIDE } from './rows';
import { apartFromWords, hasWords, oneLineGrids, readingsOf } from './surroundings';

const CELL_MARKS = /^[\d._x·?]*$/i;

const digitsOf = (cells: string): number[] => Array.from(cells, (mark) => Number(mark) || 0);

/** Collections often list each puzzle's answer after it. */
function answers(second: string, first: string): boolean {
  const givens = digitsOf(first);
  return (
    second.length === CELLS &&
    givens.includes(0) &&
    digitsOf(second).every((digit, cell) => digit && (givens[cell] || digit) === digit)
  );
}

const isWhole = (cells: string): boolean =>
  cells.length === CELLS || answers(cells.slice(CELLS), cells.slice(0, CELLS));

function cellsIn(lines: string[]): string {
  const rows = lines.filter((line) => !hasWords(line));
  const readings = readingsOf(rows).map((reading) => orRefusal(() => ({ cells: rowsIn(reading).join('') })));
  const found = readings.find((each) => 'cells' in each && isWhole(each.cells)) ?? readings[0];
  return 'error' in found ? refuse(found.error) : found.cells;
}

const linesOf = (text: string): string[] => apartFromWords(text.normalize('NFKC'));

function checkNoLetterO(text: string): void {
  const withZeros = text.replace(/\p{L}+/gu, (word) =>
    /^[ox]+$/i.test(word) ? word.replace(/o/gi, '0') : word,
  );
  if (withZeros !== text && isWhole(cellsIn(linesOf(withZeros))))
    refuse(
      'This grid has a letter O in the place of a digit. Write each empty cell as a zero, "0", or as ".".',
    );
}

function checkNoWordInTable(text: string): void {
  const table = text
    .split('\n')
    .map((line) => line.split(/[\t,;]/))
    .filter((row) => row.length === SIDE);
  const word = table.slice(-SIDE).flat().find(hasWords);
  if (table.length >= SIDE && word) refuse(`${quoted(word)} in this grid is not a single digit.`);
}

/** 81 cells, on one line or laid out as a grid. Gives nothing if the text does not look like one. */
export function readTypedGrid(text: string): Opened | undefined {
  const listed = text.replace(/[\s|+-]/g, '');
  if (CELL_MARKS.test(listed) && listsCandidates(listed)) return readCandidates(listed);
  const lines = linesOf(text);
  const cells = cellsIn(lines);
  if (!isWhole(cells)) {
    checkNoLetterO(text);
    checkNoWordInTable(text);
  }
  if (cells.length < SIDE || !CELL_MARKS.test(cells)) return undefined;
  if (!isWhole(cells))
    refuse(
      `This grid has ${cells.length} cells, but a typed grid needs ${CELLS}. Write each empty cell as "." or "0".`,
    );
  const digits = digitsOf(cells);
  // Words around the grid may state a rule, so they are kept to be shown.
  const prose = lines
    .filter(hasWords)
    .map((line) => line.trim())
    .join('\n');
  return {
    puzzle: { ...untitled(), prose, givens: digits.slice(0, CELLS), answer: digits.slice(CELLS) },
    format: 'Typed grid',
    notices: [],
  };
}

/** Nine places a cell, each holding its own digit or nothing: one puzzle, though it looks like nine. */
const listsCandidates = (cells: string): boolean =>
  cells.length === CELLS * SIDE && digitsOf(cells).every((digit, i) => !digit || digit === (i % SIDE) + 1);

/** A cell with one candidate is a given. */
function readCandidates(marks: string): Opened {
  const lists = range(CELLS).map((cell) =>
    digitsOf(marks.slice(cell * SIDE, (cell + 1) * SIDE)).filter(Boolean),
  );
  const givens = lists.map((digits) => (digits.length === 1 ? digits[0] : 0));
  const rules = lists.flatMap((digits, cell): Rule[] =>
    givens[cell] || digits.length === SIDE ? [] : [{ kind: 'allowed-digits', cells: [cell], digits }],
  );
  return { puzzle: { ...untitled(), givens, rules }, format: 'Candidate grid', notices: [] };
}

/** The cells on one line. A spreadsheet's row is known for one only among nine like it. */
function cellsOnLine(line: string): string {
  if (!line) return '';
  const rows = apartFromWords(line).filter((part) => !hasWords(part));
  if (rows.some((row) => row.split(/[\t,;]/).length === SIDE))
    return rowsIn(Array(SIDE).fill(rows[0]))[0] ?? '';
  return rowsIn(rows).join('');
}

/** Cuts a text after every 81 cells, so that words go with the grid below them. Gives nothing if cells are left over. */
export function splitGrids(text: string): string[] {
  const grids: { text: string; cells: string }[] = [];
  let open = { text: '', cells: '' };
  for (const line of text.normalize('NFKC').split('\n')) {
    const whole = oneLineGrids(line);
    const several = whole.length > 1 && !isWhole(whole.join(''));
    for (const piece of several ? whole : [line]) {
      open = { text: `${open.text}${piece}\n`, cells: open.cells + cellsOnLine(piece) };
      if (open.cells.length < CELLS) continue;
      if (!isWhole(open.cells) || !CELL_MARKS.test(open.cells)) return [];
      const last = grids.at(-1);
      if (last?.cells.length === CELLS && answers(open.cells, last.cells))
        grids[grids.length - 1] = { text: last.text + open.text, cells: last.cells + open.cells };
      else grids.push(open);
      open = { text: '', cells: '' };
    }
  }
  if (open.cells || listsCandidates(grids.map(({ cells }) => cells).join(''))) return [];
  return grids.map((grid, i) => (i === grids.length - 1 ? grid.text + open.text : grid.text));
}
