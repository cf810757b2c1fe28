import { describe, expect, test } from 'vitest';
import { cellName, sudokuBoard } from '../../grid/board';
import { ruleCalled } from '../common/opened';
import { readPuzzle } from '../read';

/** Without `header`, the first of `lines` is line 7 of the file. */
const file = (lines, header = '', after = '') =>
  `---\nformat: open-rules\ntitle: Test\n${header && `${header}\n`}---\n\`\`\`rules\nsudoku 9x9\n${lines}\n\`\`\`\n${after}`;
const read = (...parts) => readPuzzle(file(...parts));
const onBoard = (board, lines = '') => file(lines, `board: ${board}`).replace('sudoku 9x9', '');

test('reads a board of two cells', () => {
  const line = 'cage-shapes size 2 hidden [{"clue":"r1c1","sum":3,"known":["r1c1","r1c2"]}] free []';
  expect(readPuzzle(onBoard('{rows: 1, cols: 2, symbols: [1, 2, 3]}', line)).puzzle).toMatchObject({
    board: { rows: 1, cols: 2, digits: [1, 2, 3], regions: [], houses: [] },
    givens: [0, 0],
    rules: [{ kind: 'shapes', size: 2, cages: [{ clue: 0, known: [0, 1], sum: 3 }], free: [] }],
  });
});

test('27 unique lines, in any order, are the ordinary board', () => {
  const board = sudokuBoard();
  const lines = board.houses.map(
    (house) =>
      `unique ${house
        .map((cell) => cellName(board, cell))
        .reverse()
        .join('-')}`,
  );
  const text = onBoard(
    '{rows: 9, cols: 9, symbols: [9, 8, 7, 6, 5, 4, 3, 2, 1]}',
    lines.reverse().join('\n'),
  );
  expect(readPuzzle(text).puzzle.board).toEqual(board);
});

test('regions forbid nothing, but houses do', () => {
  const text = onBoard(
    '{rows: 2, cols: 3, symbols: [1, 2], regions: [[r1c1, r2c1]], houses: [[r1c3, r2c3]]}',
  );
  expect(readPuzzle(text).puzzle.board).toMatchObject({ regions: [[0, 3]], houses: [[2, 5]] });
});

test.each([
  'givens: r1c2=5 R9C9 = 1',
  'givens: r1c2=5, r9c9=1',
  `givens: 05${'0'.repeat(78)}1`,
  `givens: .5${'.'.repeat(78)}1`,
  'givens: [{cell: r1c2, digit: 5}, {cell: r9c9, digit: 1}]',
])('reads %s', (header) => {
  expect(read('', header).puzzle.givens.join('')).toBe(`05${'0'.repeat(78)}1`);
});

test('regions in the header add to the boxes', () => {
  expect(read('', 'regions: [[r1c1, r1c2]]').puzzle.board.regions).toEqual([
    ...sudokuBoard().regions,
    [0, 1],
  ]);
});

test('header text stays text', () => {
  expect(read('', 'setter: 007').puzzle.setter).toBe('007');
});

test.each([
  'cage r1c1-r1c3 total 5',
  'cage-1: cage R1C3,r1c1 total 5 connected true',
  '"a: b # c": killer r1c1, r1c3 sum 5 # total 6',
  'not not killer-cage cells ["r1c1", "r1c3"] total 5 repeats false',
  '\tcage  r1c1-r1c3\ttotal 5 meta {"name": "a ] # if", "stated": true} channel "D"',
  '# cage r5c5\ndecoration whatever [\ncage r1c1-r1c3 total 5',
])('reads the cage in %j', (line) => {
  const { puzzle } = read(line);
  expect(puzzle.rules).toEqual([{ kind: 'killer', cells: [0, 2], sum: 5 }]);
  expect(puzzle.unread).toBeUndefined();
});

test('a puzzle that merely has no solution opens', () => {
  const line = 'cage-shapes size 2 hidden [{"clue":"r2c2","sum":99,"known":["r1c1"]}] free ["r1c1"]';
  expect(read(line, 'givens: r1c1=1 r1c2=1').puzzle.rules[0].cages).toEqual([
    { clue: 10, known: [0, 10], sum: 99 },
  ]);
});

describe('names what it does not know', () => {
  test.each([
    ['vault r1c1-r1c2\nsummit r1c1-r1c2 white\nvault r2c1-r2c2', ['summit', 'vault']],
    ['negative relations [{"op":"sum","value":5},{"op":"coprime"}] except []', ['negative']],
    ['renban r1c1-r1c2 if uniform', ['renban if']],
    ['mine: #my-rule cells [', ['#my-rule']],
    ['https://example.org/Rule.md r1c1', ['https://example.org/Rule.md']],
    ['not cage r1c1-r1c2 total 3', ['not cage']],
    ['cage r1c1-r1c2 total 3 unless distinct', ['cage unless']],
    ['cage r1c1-r1c2 product 6', ['cage product']],
    ['constructor r1c1', ['constructor']],
  ])('%j', (lines, unknown) => {
    const { rules, unread = [] } = read(lines).puzzle;
    expect([rules, unread]).toEqual([[], unknown.map(ruleCalled)]);
  });

  test('in the header and the drawings', () => {
    expect(read('', 'negate: all').puzzle.unread).toEqual(['a header that turns every rule round']);
    expect(
      readPuzzle(onBoard('{rows: 1, cols: 2, symbols: [1], activeCells: [r1c1], wraps: true}')).puzzle.unread,
    ).toEqual(['a rule called "wraps"']);
    expect(read('', '', '```drawing\n- {"id":"a","rules":[]}\n```').puzzle.unread).toEqual([
      'a drawing that cannot be shown',
    ]);
    expect(read('', '', '```drawing\n- {"id":"a","rules":["cage-1"]}\n```').puzzle.unread).toBeUndefined();
  });

  test('in a second block, or one that a list or quotation holds', () => {
    expect(read('', '', '~~~rules\nvault r1c1\n~~~').puzzle.unread).toEqual(['a rule called "vault"']);
    expect(() => read('', '', '> ```rules\n> thermo r1c1\n> ```')).toThrow('Line 9: A rules block');
  });
});

test('fog names its cells or numbers them, and a trigger off the board never fires', () => {
  const links = 'links: [{trigger: [1, r2c1], lights: [r9c9]}, {trigger: [r0c1], lights: [3]}]';
  expect(read('', `fog: {initiallyLit: [0, r1c2], ${links}}`).puzzle.fog).toEqual({
    lit: [0, 1],
    triggers: [{ cells: [1, 9], clears: [80] }],
  });
});

test('a drawing is shown unless a rule that we know draws it', () => {
  const line = (rules, color) =>
    `- ${JSON.stringify({
      rules,
      visual: {
        kind: 'line',
        points: [
          [0.5, 0.5],
          [0.5, 1.5],
        ],
        color,
        thickness: 16,
      },
    })}`;
  const fence = ['```drawing', line([], '#f00'), line(['a'], '#0f0'), line(['b'], '#00f'), '```'].join('\n');
  const { drawings } = read('a: renban r1c1-r1c2\nb: vault r1c1-r1c2', '', fence).puzzle;
  expect(drawings.map(({ colour, width }) => [colour, width])).toEqual([
    ['#ff0000', 0.25],
    ['#0000ff', 0.25],
  ]);
});

test('doubts and stray fields are notices', () => {
  const { puzzle, notices } = read(
    '',
    'fog: {initiallyLit: [0]}\nstatus: flagged\nflags: [blurred]\nlevel: 3',
  );
  expect(puzzle.unread).toBeUndefined();
  expect(notices).toEqual([expect.stringContaining('blurred'), expect.stringContaining('"level"')]);
});

test('prose is plain text', () => {
  expect(read('', '', '## Rules\n\n**Cages**: 2 \\* 3.\n- a list').puzzle.prose).toBe(
    'Rules\n\nCages: 2 * 3.\n- a list',
  );
});

const pigeons = (...labels) =>
  `#pigeon-loops cages ${JSON.stringify(labels.map((label, i) => ({ clue: `r${i + 1}c1`, known: [], label })))}`;
const label = { cages: 2, total: 34 };

test.each([
  [file('cage r1c1-r10c1 total 3'), 'Line 7: "r10c1" is not a cell of this 9×9 board.'],
  [file('\n\ncage r1c1-r1c1'), 'Line 9: r1c1 is listed twice'],
  [file('cage r1c1 total'), 'Line 7: "total" has no value.'],
  [file('cage r1c1 total 2.5'), 'Line 7: "total" should be a whole number, not 2.5.'],
  [file('cage r1c1 total 2 sum 3'), 'Line 7: "total" is given twice.'],
  [file('cage r1c1-r1c2\n'.repeat(251)), 'This puzzle has 251 cages; the limit is 250.'],
  [file('cage-shapes size 10 hidden []'), 'Line 7: These hidden cages have 10 cells; the limit is 1 to 9.'],
  [file('cage-shapes size 2 hidden [{"clue":"r1c1","known":[]}]'), 'Line 7: "hidden.0.sum" is missing.'],
  [file('cage-shapes size 2 hidden [{"clue":'), 'Line 7: A bracket is never closed.'],
  [file('cage-shapes size 2 hidden [{clue}]'), 'Line 7: "[{clue}]" is not valid JSON.'],
  [file(pigeons(label, undefined)), 'Line 7: The labels do not pair up'],
  [file(pigeons(label, label, undefined)), "Line 7: The labels' counts add up to 2 cages, but there are 3"],
  [file('sudoku 16x16'), 'Line 7: Only "sudoku 9x9" exists'],
  [file('', 'givens: r1c1=1 r1c1=2'), 'Line 4: r1c1 has two givens.'],
  [file('', 'givens: r1c1=0'), 'Line 4: The given 0 in r1c1 is not one of'],
  [file('', 'givens: 123'), 'Line 4: The givens fill 3 cells, but the board has 81.'],
  [file('', 'title: Again'), 'Line 4: This is not valid YAML'],
  [file('', 'setter: a: b'), 'Line 4: This is not valid YAML'],
  [onBoard('{rows: 26, cols: 9, symbols: [1]}'), 'Line 4: The board is 26×9; the limit is 25×25.'],
  [onBoard('{rows: 1, cols: 1, symbols: [1, 17]}'), 'Line 4: The board’s digits run from 1 to 17; the limit'],
  [onBoard('{rows: 1, cols: 1, symbols: [1], givens: r1c1=2}'), "not one of this board's digits"],
  [file('', 'board: {rows: 4, cols: 4, symbols: [1]}'), 'Line 7: "sudoku 9x9" does not fit'],
  [file('').replace('sudoku 9x9', ''), 'There is no board.'],
  [file('cage r1c1-r1c2 total 17').slice(0, -6), 'Line 5: The rules block is never closed.'],
  ['---\nformat: open-rules\ntitle: Cut', 'may be cut off'],
  ['---\nformat: open-rules\n---\nWords.', 'no ```rules block'],
  ['```rules\nsudoku 9x9\n```', 'must start with its header'],
  [`\n\`\`\`md\n${file('cage r0c0')}\`\`\``, 'Line 9: "r0c0"'],
])('refusal %# gives the line and the cause', (text, message) => {
  expect(() => readPuzzle(text)).toThrow(message);
});

test.each(['rule', 'rules text'])('a second block marked %j is not taken for prose', (name) => {
  expect(() => read('', '', `\`\`\`${name}\nanti-knight\n\`\`\``)).toThrow('Line 9: A rules block');
});

test('a fenced file is found in a message', () => {
  const text = file('cage r1c1 total 3', '', 'Words.');
  expect(readPuzzle(`Try this:\n\n~~~markdown\n${text}\n~~~\nHave fun!`)).toEqual(readPuzzle(text));
});
