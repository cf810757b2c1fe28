import { CELLS, marksIn, SIDE } from './rows';

/* What people write around a grid: names, ratings and dates, and the names of its rows and columns. */

/** Forums and databases put other things on the same line as the cells, and sites put them in an address. */
const ONE_LINE =
  /(?<![\d.])(?:[\d.]{81}(?![\d.])|(?=\d{0,80}0)\d{81}(?=\.(?![\d.])))|(?<![\w.*-])[\d_x*-]{81}(?![\w.*-])/gi;

const ROW_NAME = /^[ |]*(?:row ?\d|r\d|[a-j](?!\p{L}))(?: ?[:)]|\.(?= \S))?[\t,;]?/iu;
const COLUMN_NAMES = /^(abcdefgh[ij]|(c(ol(umn)?)?\d){9})$/i;
/** Excel's first line of a CSV file. */
const SEPARATOR_HINT = /^sep=.$/;
/** A date, `#12`, or a number too short to be a row. */
const NUMBER = /^\s*(\d{1,4}([-/.])\d{1,2}\2\d{1,4}|#.*|\(?\d{1,6}([./]\d{1,2})?\)?)\s*$/;

export const hasWords = (line: string): boolean => /(?!x)\p{L}/iu.test(line);

export const isNumber = (line: string): boolean => NUMBER.test(line);

export const oneLineGrids = (line: string): string[] =>
  (line.match(ONE_LINE) ?? []).filter((cells) => /[\d.]/.test(cells));

/** Most of a grid on one line, with a cell too many or too few, or a slip such as a letter. */
export const damagedGridIn = (line: string): string | undefined =>
  line
    .split(/[\s,;|"':=/#]+/)
    .find(
      (word) =>
        word.length > CELLS / 2 &&
        word.length < CELLS * 1.5 &&
        !oneLineGrids(word).length &&
        /\d/.test(word) &&
        word.replace(/[\d._x*-]/gi, '').length < 4,
    );

export const withoutOneLineGrids = (text: string): string => text.replace(ONE_LINE, '');

/** Puts 81 cells on a line of their own. An id or a rating beside them goes; words stay, as they may state a rule. */
function apartFromOneLine(line: string): string[] | undefined {
  const grids = oneLineGrids(line);
  if (!grids.length) return undefined;
  const around = /https?:\/\//.test(line) ? [line] : line.split(ONE_LINE);
  return [...around.filter(hasWords).map((words) => `${words} `), ...grids];
}

function apartFromRow(line: string): string[] {
  if (!hasWords(line)) return [line];
  if (COLUMN_NAMES.test(marksIn(line)) || SEPARATOR_HINT.test(line)) return [];
  const rest = line.replace(ROW_NAME, '');
  const end = rest.search(/[\s,;|](?!x)\p{L}/iu);
  const [row, after] = end < 0 ? [rest, ''] : [rest.slice(0, end + 1), rest.slice(end + 1)];
  const isRow = marksIn(row).length === SIDE || row.split(/[\t,;|│┃║]/).length > 3;
  if (hasWords(row) || isNumber(row) || !isRow) return [line];
  return after.replace(ROW_NAME, '').trim() ? [row, after] : [row];
}

/** The lines of a text, cut so that each is either words or cells. */
export const apartFromWords = (text: string): string[] =>
  text.split('\n').flatMap((line) => apartFromOneLine(line) ?? apartFromRow(line));

/** Takes off the numbers 1 to 9 down the side, if they are there. */
function withoutRowNumbers(lines: string[]): string[] {
  let next = 1;
  const bare = lines.map((line) => {
    const name = /^ *(\d)(?:[\t,;:)]|\.? |(?=[|│┃║]))/.exec(line);
    if (!name || Number(name[1]) !== next) return line;
    next++;
    return line.slice(name[0].length);
  });
  return next > SIDE ? bare : lines;
}

/** Ways to take the lines, the most literal first. Numbers may as well be digits, so only the count of cells can tell. */
export function readingsOf(lines: string[]): string[][] {
  if (lines.length > CELLS) return [lines];
  const rows = lines.filter((line) => !isNumber(line));
  const heading = rows.findIndex((line) => /\d/.test(line));
  const headless = rows.filter((line, i) => i !== heading || marksIn(line) !== '123456789');
  return [lines, rows, withoutRowNumbers(rows), withoutRowNumbers(headless)];
}
