import { expect, test } from 'vitest';
import { orRefusal } from './common/refusal';
import { readPuzzle, severalIn } from './read';
import { writePuzzle } from './write';

const A = '040009060000208001010740205058000004000070508007060100006050080103000050580002010';
const ANSWER = '342519867765238941819746235958123674631974528427865193276451389193687452584392716';
const B = '010200085050000301080050600001060700805070000400000850502047010100802000060900040';

const inRows = (cells) => cells.match(/.{1,9}/g).join('\n');
const inBands = (cells) => inRows(cells).replace(/(.*\n){3}/g, '$&\n');
const written = (cells, format) => writePuzzle(readPuzzle(cells).puzzle, format);
const json = (cells) =>
  JSON.stringify({
    grid: cells
      .match(/.{9}/g)
      .map((row) => Array.from(row, (value) => (+value ? { value, given: true } : {}))),
  });

function offered(text) {
  return severalIn(text).parts.map((part) => {
    const opened = orRefusal(() => readPuzzle(part.text));
    return [part.line, opened.error ?? opened.puzzle.givens.join('')];
  });
}

test.each([
  ['a cell too few', [A, A.slice(1), B].join('\n'), 2, 3, 'has 80 cells'],
  ['a cell too many', [A, `${A}1`, B].join('\r\n'), 2, 3, 'has 82 cells'],
  ['a line cut short', [A, A.slice(0, 30), B].join('\n'), 2, 3, 'has 30 cells'],
  ['a letter', [A, A.replace('9', 'g'), B].join('\n'), 2, 3, '"g", at place 6'],
  ['a name beside it', [A, `${A.slice(1)} hard`, B].join('\n'), 2, 3, 'has 80 cells'],
  ['its answer beside it', [`${A},${ANSWER}`, `${A.slice(1)},${ANSWER}`, B].join('\n'), 2, 3, 'has 80 cells'],
  [
    'rows under headings',
    [A, A.slice(1), B].map((cells) => `${inRows(cells)}\nNext`).join('\n'),
    11,
    21,
    'has 80 cells',
  ],
  ['a missing row', [A, A.slice(9), B].map(inRows).join('\n\n'), 11, 20, 'has 72 cells'],
  ['bands', [A, A.slice(1), B].map(inBands).join('\n\n\n'), 14, 27, 'has 80 cells'],
  ['JSON cut off', [json(A), json(A).slice(0, 99), json(B)].join('\n'), 2, 3, 'not valid JSON'],
  [
    'a link cut off',
    [written(A, 'fpuzzles'), written(A, 'sudokupad').slice(0, 99), written(B, 'fpuzzles')].join('\n'),
    2,
    3,
    'cut off',
  ],
  [
    'a slip in a header',
    [A, A, B]
      .map((cells, i) => written(cells, 'open-rules').replace('open-rules', i === 1 ? 'open-rule' : '$&'))
      .join(''),
    15,
    29,
    '"format" should be',
  ],
])('a damaged puzzle with %s is named, and the others are offered', (_, text, line, next, cause) => {
  expect(offered(text)).toEqual([
    [1, A],
    [line, expect.stringContaining(cause)],
    [next, B],
  ]);
});

test('the refusal of a collection names a damaged grid', () => {
  expect(severalIn(`${A.slice(1)}\n${B}`).error).toMatch(
    /holds 2 puzzles.* line 1 is damaged. This grid has 80 cells/,
  );
});

test('one grid with a slip, or wrapped, or with empty rows after it, is no collection', () => {
  const sheet = inRows(A).replace(/\d(?=\d)/g, '$&\t');
  expect(severalIn(sheet + `\n${'\t'.repeat(8)}`.repeat(2))).toBeUndefined();
  for (const text of [inBands(A.slice(1)), inRows(`${A}1`), `${A.slice(0, 70)}\n${A.slice(70)}`, `${A}\n12`])
    expect(severalIn(text)).toBeUndefined();
});
