import { quoted, refuse } from '../common/refusal';

export const SIDE = 9;
export const CELLS = SIDE * SIDE;

const SPACING = /[\s|!+,;:"'[\]\u2500-\u257f]/g;
const DASHES = /[-*=]/g;
const UPRIGHTS = /[|│┃║┆┊╎]/;

export const marksIn = (text: string): string => text.replace(SPACING, '');

/** A line such as `+---+---+`, `|---|` or `.------.------.`. */
const isBorder = (line: string): boolean => /--|==/.test(line) && !/[\dx_]/i.test(line);

/** An empty row is part of the grid, unless there are enough without it. */
function tableRows(table: string[][]): string[] | undefined {
  const rows = table.length % SIDE ? table.filter((row) => row.some(Boolean)) : table;
  if (!rows.length || rows.length % SIDE) return undefined;
  return rows.map((row) => {
    const stray = row.find((field) => field.length > 1);
    if (stray) refuse(`${quoted(stray)} in this grid is not a single digit.`);
    return row.map((field) => field.replace(DASHES, '.') || '.').join('');
  });
}

/** Rows copied from a spreadsheet, where an empty field is an empty cell, and 4 may be saved as 4.0. */
const spreadsheetRows = (lines: string[]): string[] | undefined =>
  tableRows(
    lines
      .map((line) =>
        line
          .replace(/[" ]/g, '')
          .split(/[\t,;]/)
          .map((field) => field.replace(/^(\d)\.0+$/, '$1')),
      )
      .filter((row) => row.length >= SIDE && !row.slice(SIDE).some(Boolean))
      .map((row) => row.slice(0, SIDE)),
  );

/** Uprights stand between cells or between boxes. Within a box, a digit's place tells its cell. */
function ruledRow(line: string): string[] | undefined {
  const fields = line
    .split(UPRIGHTS)
    .filter((field, i, all) => field.trim() || (i > 0 && i < all.length - 1));
  if (fields.length === SIDE) return fields.map((field) => field.trim());
  const width = fields[0]?.length / 3;
  if (fields.length !== 3 || fields.some(({ length }) => length !== fields[0].length)) return undefined;
  return fields.flatMap((field) =>
    [0, 1, 2].map((i) => field.slice(Math.ceil(i * width), Math.ceil((i + 1) * width)).trim()),
  );
}

/** Rows ruled with lines, where a space is an empty cell. */
function ruledRows(lines: string[]): string[] | undefined {
  const rows = lines.filter((line) => !isBorder(line) && /^[\s|│┃║┆┊╎1-9]*$/.test(line));
  const table = rows.map(ruledRow).filter((row) => row !== undefined);
  const clear = table.every((row) => row.every((field) => field.length < 2));
  const all = marksIn(lines.filter((line) => !isBorder(line)).join('')) === table.flat().join('');
  return clear && all ? tableRows(table) : undefined;
}

/** `-` and `*` are blanks in some grids and borders in others: they are blanks where nothing else is. */
function markedRows(lines: string[]): string[] {
  const inner = lines.filter((line) => !isBorder(line)).map(marksIn);
  const dashesAs = (blank: string, rows: string[]) => rows.map((row) => row.replace(DASHES, blank));
  if (inner.some((row) => /[0._x·?]/i.test(row))) return dashesAs('', inner);
  const readings = [dashesAs('.', lines.map(marksIn)), dashesAs('.', inner), dashesAs('', inner)];
  return readings.find((rows) => rows.join('').length === CELLS) ?? readings[1];
}

/** The marks of lines that hold nothing but cells and borders: one character a cell. */
export const rowsIn = (lines: string[]): string[] =>
  (spreadsheetRows(lines) ?? ruledRows(lines) ?? markedRows(lines)).filter(Boolean);
