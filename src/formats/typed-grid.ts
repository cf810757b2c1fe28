import { untitled, type Opened } from './common/opened';
import { quoted, refuse } from './common/refusal';

const SIDE = 9;
const CELLS = SIDE * SIDE;

const CELL_MARKS = /^[\d._x·?]*$/i;
/** Forums put a name or a rating on the same line as the cells. */
const ONE_LINE = /(?<!\S)[\d.]{81}(?!\S)/g;
const SPACING = /[\s|!+,;:"'[\]\u2500-\u257f]/g;
const DASHES = /[-*=]/g;

const hasWords = (line: string): boolean => /(?!x)\p{L}/iu.test(line);

/** A line such as `+---+---+`, `|---|` or `.------.------.`. */
const isBorder = (line: string): boolean => /--|==/.test(line) && !/[\dx_]/i.test(line);

/** Rows copied from a spreadsheet, where an empty field is an empty cell. */
function spreadsheetCells(lines: string[]): string | undefined {
  const table = lines
    .map((line) => line.replace(/[" ]/g, '').split(/[\t,;]/))
    .filter((row) => row.length >= SIDE && !row.slice(SIDE).some(Boolean));
  // An empty row is part of the grid, unless there are nine without it.
  const rows = table.length > SIDE ? table.filter((row) => row.some(Boolean)) : table;
  if (rows.length !== SIDE) return undefined;
  const fields = rows.flatMap((row) => row.slice(0, SIDE)).map((field) => field.replace(DASHES, '.') || '.');
  const stray = fields.find((field) => field.length > 1);
  return stray ? refuse(`${quoted(stray)} in this grid is not a single digit.`) : fields.join('');
}

/** `-` and `*` are blanks in some grids and borders in others: they are blanks where nothing else is. */
function typedCells(lines: string[]): string {
  const marks = (rows: string[]) => rows.join('').replace(SPACING, '');
  const inner = marks(lines.filter((line) => !isBorder(line)));
  if (/[0._x·?]/i.test(inner)) return inner.replace(DASHES, '');
  const readings = [marks(lines).replace(DASHES, '.'), inner.replace(DASHES, '.'), inner.replace(DASHES, '')];
  return readings.find((cells) => cells.length === CELLS) ?? readings[1];
}

/** 81 cells, on one line or laid out as a grid. Gives nothing if the text does not look like one. */
export function readTypedGrid(text: string): Opened | undefined {
  const lines = text.normalize('NFKC').replace(ONE_LINE, '\n$&\n').split('\n');
  const rows = lines.filter((line) => !hasWords(line));
  const cells = spreadsheetCells(rows) ?? typedCells(rows);
  if (cells.length < SIDE || !CELL_MARKS.test(cells)) return undefined;
  if (cells.length !== CELLS)
    refuse(
      `This grid has ${cells.length} cells, but a typed grid needs ${CELLS}. Write each empty cell as "." or "0".`,
    );
  // Words around the grid may state a rule, so they are kept to be shown.
  const prose = lines.filter(hasWords).join('\n');
  return {
    puzzle: { ...untitled(), prose, givens: Array.from(cells, (mark) => Number(mark) || 0) },
    format: 'Typed grid',
    notices: [],
  };
}
