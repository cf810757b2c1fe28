import { describe, expect, test } from 'vitest';
import { writePuzzle } from '../formats/write';
import { casePuzzle } from '../testing/case-puzzle';
import { caseText } from '../testing/cases';
import { dataIn } from '../testing/links';
import { open } from './files';

const GIVENS = '040009060000208001010740205058000004000070508007060100006050080103000050580002010';
const ANSWER = '342519867765238941819746235958123674631974528427865193276451389193687452584392716';
const OTHER = '010200085050000301080050600001060700805070000400000850502047010100802000060900040';

const rowsOf = (cells) => cells.match(/.{9}/g);
const rows = rowsOf(GIVENS);
const cellsOf = (row, blank = '.') => row.split('').map((digit) => digit.replace('0', blank));
const laidOut = (write) => rows.map(write).join('\n');
const spaced = (row, blank) => cellsOf(row, blank).join(' ');
const boxed = (row, blank) =>
  `| ${row
    .match(/.../g)
    .map((box) => spaced(box, blank))
    .join(' | ')} |`;
const givensOf = (text) => {
  const opened = open(text);
  return opened.error ?? opened.puzzle.givens.join('');
};

const caseFile = (line, header = '') =>
  `---\nformat: open-rules\n${header}\ngivens: "${GIVENS}"\n---\n\n\`\`\`rules\nsudoku 9x9\n${line}\n\`\`\`\n`;
const plain = open(GIVENS).puzzle;
const link = (format, puzzle = plain) => writePuzzle(puzzle, format);
const payload = /N4.*/.exec(link('fpuzzles'))[0];

test.each([
  ['an id and a rating', `0000183b305c ${GIVENS}  2.5`],
  ['numbers on both sides', `17,${GIVENS},2.5,2024-05-01`],
  ['a remark with no space', `${GIVENS}#hard`],
  ['a full stop', `Try ${GIVENS}.`],
  ['stars and a rating', `${GIVENS.replaceAll('0', '*')} 7.2`],
  ['a header row', `id,puzzle,rating\n12,${GIVENS},3.4`],
  ['a date above', `2024-05-01\n${rows.join('\n')}`],
  ['a number above and a rating below', `#12\n${laidOut((row) => spaced(row))}\n4.5`],
  ['a rating beside a row', laidOut((row, i) => spaced(row) + (i ? '' : '   Rating 4.5'))],
  ['row letters', laidOut((row, i) => `${'ABCDEFGHI'[i]} ${spaced(row)}`)],
  ['row letters on both sides', laidOut((row, i) => `${'ABCDEFGHJ'[i]} ${boxed(row)} ${'ABCDEFGHJ'[i]}`)],
  ['letters and numbers', `  1 2 3 4 5 6 7 8 9\n${laidOut((row, i) => `${'abcdefghi'[i]}) ${spaced(row)}`)}`],
  ['r1 and c1', `   c1 c2 c3 c4 c5 c6 c7 c8 c9\n${laidOut((row, i) => `r${i + 1}: ${spaced(row)}`)}`],
  [
    'numbered rows and columns',
    `    1 2 3   4 5 6   7 8 9\n${laidOut((row, i) => `${i + 1} ${boxed(row)}`)}`,
  ],
  [
    'a spreadsheet with headings',
    `\tA\tB\tC\tD\tE\tF\tG\tH\tI\n${laidOut((row, i) => [i + 1, ...cellsOf(row, '')].join('\t'))}`,
  ],
  ['a spreadsheet with row letters', laidOut((row, i) => ['ABCDEFGHI'[i], ...cellsOf(row, '')].join('\t'))],
  ['spaces between ruled cells', laidOut((row) => `│ ${cellsOf(row, ' ').join(' │ ')} │\n├───┼───┤`)],
  ['spaces within ruled boxes', `+-------+\n${laidOut((row) => boxed(row, ' '))}\n+-------+`],
  [
    'a Markdown table',
    `${'|   '.repeat(9)}|\n${'|---'.repeat(9)}|\n${laidOut((row) => `|${cellsOf(row, ' ').join('|')}|`)}`,
  ],
  [
    '4.0 for 4',
    laidOut((row) =>
      cellsOf(row, '')
        .map((digit) => digit && `${digit}.0`)
        .join(),
    ),
  ],
  ["a terminal's colours", laidOut((row) => `\u001b[32m${row}\u001b[0m`)],
  ['digits in an address', `https://example.org/sudoku.htm?bd=${GIVENS}&level=2`],
  ['digits in a path', `https://example.org/9/${GIVENS}.html`],
  ['a payload on another site', `https://example.org/sudocle/fpuzzles${payload}`],
  ['a payload in a parameter', `https://example.org/?a=1&load=${encodeURIComponent(payload)}`],
  ['a link in a redirect', `https://example.org/out?to=${encodeURIComponent(link('fpuzzles'))}`],
  ['a link written twice', `[${link('fpuzzles')}](${link('fpuzzles')})`],
  ['a long link beside a short one', `https://sudokupad.app/abc123 or ${link('sudokupad')}`],
  ['a list of one', JSON.stringify([dataIn(link('fpuzzles'))])],
])('opens a grid with %s', (_, text) => {
  expect(givensOf(text)).toBe(GIVENS);
});

test('an id or a rating is no prose, and neither are the names of rows', () => {
  for (const text of [
    `17 ${GIVENS} 2.5`,
    `sep=;\n${laidOut((row) => cellsOf(row, '').join(';'))}`,
    laidOut((row, i) => `${'ABCDEFGHI'[i]} ${spaced(row)}`),
  ])
    expect(open(text).puzzle.prose).toBe('');
});

test.each([',', '\n'])('an answer that follows its puzzle after %j is no second puzzle', (between) => {
  expect(open(GIVENS + between + ANSWER).puzzle.answer.join('')).toBe(ANSWER);
});

test('nine places a cell are its candidates', () => {
  const { puzzle } = open(`....5....1.3......${'123456789'.repeat(79)}`.match(/.{81}/g).join('\n'));
  expect(puzzle.givens).toEqual([5, ...Array(80).fill(0)]);
  expect(puzzle.rules).toEqual([{ kind: 'allowed-digits', cells: [1], digits: [1, 3] }]);
});

test('a first column of 1 to 9 is no numbering', () => {
  const cells = rowsOf('0'.repeat(81)).map((row, i) => i + 1 + row.slice(1));
  expect(givensOf(cells.map((row) => spaced(row)).join('\n'))).toBe(cells.join(''));
});

test.each([
  [GIVENS.replaceAll('0', 'O'), 'letter O'],
  [laidOut((row, i) => cellsOf(row, i === 4 ? 'NaN' : '').join()), '"NaN" in this grid'],
  [GIVENS.replace('0', 'o'), 'letter O'],
  [laidOut((row, i) => spaced(row, i === 4 ? 'O' : '0')), 'letter O'],
  [`${rows.join('\n')}\n${rows[0]}`, '90 cells'],
])('case %# names its cause', (text, cause) => {
  expect(open(text).error).toContain(cause);
});

test.each(['utf-16le', 'utf-16be', 'utf-8'])('a file in %s opens by its byte-order mark', (encoding) => {
  const bytes = Buffer.from(
    `\uFEFF${caseFile('', 'title: Été')}`,
    encoding === 'utf-8' ? encoding : 'utf-16le',
  );
  expect(open(encoding === 'utf-16be' ? bytes.swap16() : bytes).puzzle).toEqual({ ...plain, title: 'Été' });
});

test('keys that only describe a puzzle are not taken for rules', () => {
  const extras = { metadata: { title: 'Test', source: 'A tool' }, id: 'a1', difficulty: 3 };
  expect(open(JSON.stringify({ ...dataIn(link('fpuzzles')), ...extras }))).toEqual({
    puzzle: { ...plain, title: 'Test' },
    format: 'f-puzzles',
    notices: [],
  });
});

describe('Open Rules', () => {
  test.each([
    'käfig_1: cage',
    'https://rules.sudoku-sleuth.com/cage.md',
    'a: https://rules.sudoku-sleuth.com/cage.md',
  ])('reads a line that starts %s', (start) => {
    expect(open(caseFile(`${start} r1c1-r1c2 total 7`)).puzzle.rules).toEqual([
      { kind: 'killer', cells: [0, 1], sum: 7 },
    ]);
  });

  test("does not take another site's page for the library's", () => {
    expect(open(caseFile('https://example.org/cage.md r1c1-r1c2 total 7')).puzzle.unread).toEqual([
      'a rule called "https://example.org/cage.md"',
    ]);
  });

  test('writes back its flags, and its further regions beside "sudoku 9x9"', () => {
    const header = 'status: flagged\nflags: [one rule is missing]\nregions: [[r1c1, r5c5]]';
    expect(link('open-rules', open(caseFile('', header)).puzzle)).toMatch(
      /\nstatus: flagged\nflags:\n {2}- one rule is missing\nregions:\n {2}- \[r1c1, r5c5\]\n[^]*```rules\nsudoku 9x9\n```/,
    );
  });

  test('refuses more sets without repeats than the limit', () => {
    const cell = (i) => `r${(i % 9) + 1}c${(Math.floor(i / 9) % 9) + 1}`;
    const lines = Array.from(
      { length: 3000 },
      (_, i) => `unique ${cell(i % 40)}-${cell(40 + (Math.floor(i / 40) % 41))}`,
    );
    expect(open(caseFile(lines.join('\n'))).error).toContain('the limit is 250');
  });

  test('has every index of the pigeon formula range over the length of its list', () => {
    const written = writePuzzle(casePuzzle('pigeon-01.rules.md'), 'open-rules');
    const bounds = { cages: 'cages', chosen: 'cages', l: 'l' };
    const reads = [...written.matchAll(/\b(cages|chosen|l)\[([^\]]*)\]/g)];
    expect(reads.length).toBeGreaterThan(9);
    for (const { 1: list, 2: position, index } of reads) {
      if (position === `(t+1) mod |${list}|`) continue;
      expect(position).toMatch(/^[a-z]$/);
      const binders = written
        .slice(0, index)
        .match(new RegExp(`[∀∃ ,]${position}(,[a-z])?∈\\[[^)]*\\)`, 'g'));
      expect(binders.at(-1)).toContain(`[0,|${bounds[list]}|)`);
    }
  });
});

describe('several puzzles', () => {
  const other = open(OTHER).puzzle;
  const both = (write) => [plain, other].map(write);
  const json = (puzzle) => JSON.stringify(dataIn(link('sudokupad', puzzle)));
  const grids = (write) => [GIVENS, OTHER].map(write).join('\n');

  test.each([
    ['lines', `${GIVENS}\r\n${OTHER}\r\n`],
    ['one line', `${GIVENS} ${OTHER}`],
    ['rated lines', grids((cells, i) => `id${i} ${cells} 2.5`)],
    ['lines with answers', `${GIVENS},${ANSWER}\n${OTHER}`],
    ['numbered grids', grids((cells, i) => `Grid 0${i}\n${rowsOf(cells).join('\n')}`)],
    [
      'boxed grids',
      grids(
        (cells) =>
          `+---+\n${rowsOf(cells)
            .map((row) => boxed(row))
            .join('\n')}\n+---+\n`,
      ),
    ],
    [
      'spreadsheets',
      grids(
        (cells) =>
          `${rowsOf(cells)
            .map((row) => cellsOf(row, '').join('\t'))
            .join('\n')}\n`,
      ),
    ],
    ['addresses', grids((cells) => `https://example.org/?bd=${cells}`)],
    ['case files', both((puzzle) => `\uFEFF${link('open-rules', puzzle)}`).join('')],
    ['links', both((puzzle) => link('fpuzzles', puzzle)).join('\n')],
    [
      'links in a message',
      `Try ${link('sudokupad')} and then (https://example.org/#/p/${link('share', other)}).`,
    ],
    ['payloads', both((puzzle) => link('share', puzzle)).join('\n')],
    ['a link and a line', `${link('fpuzzles')}\n${OTHER}`],
    ['a JSON list', `[${both(json).join()}]`],
    ['JSON lines', both(json).join('\n')],
  ])('are told apart as %s', (_, text) => {
    const { error, parts } = open(text);
    expect(error).toContain('holds 2 puzzles');
    expect(parts.map((part) => givensOf(part.text))).toEqual([GIVENS, OTHER]);
  });

  test('are told apart as killer strings', () => {
    const killer = (sum) => `3x3::k:${sum * 256}:${'0:'.repeat(80)}`;
    expect(
      open(`${killer(1)}\n${killer(2)}`).parts.map((part) => open(part.text).puzzle.rules[0].sum),
    ).toEqual([1, 2]);
  });

  test('are not seen in a case file whose prose has links, grids or a header', () => {
    const prose = `${both((puzzle) => link('fpuzzles', puzzle)).join('\n')}\n${OTHER}\n${caseText('edge-01.rules.md')}`;
    const puzzle = { ...casePuzzle('mixed-01.rules.md'), prose: prose.trim() };
    expect(open(link('open-rules', puzzle)).puzzle).toEqual(puzzle);
  });
});
