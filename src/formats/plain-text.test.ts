import { describe, expect, test } from 'vitest';
import { readPuzzle } from './read';

describe('a typed grid', () => {
  const rows = [
    '.2......9',
    '4...8....',
    '.........',
    '...5..1..',
    '..7.....3',
    '9........',
    '.....6...',
    '.1....4..',
    '8...2....',
  ];
  const line = rows.join('');
  const boxed = (blank, border) =>
    rows
      .map((row) =>
        `| ${row
          .match(/.../g)
          .map((box) => box.split('').join(' '))
          .join(' | ')} |`.replaceAll('.', blank),
      )
      .flatMap((row, i) => (i % 3 ? [row] : [border, row]))
      .join('\n');

  test.each([
    line,
    ...['0', '_', 'x', '-', '*'].map((blank) => line.replaceAll('.', blank)),
    `\uFEFF${rows.join('\r\n\r\n')}\r\n`,
    rows.join('\n').replaceAll('.', '-'),
    boxed('.', '+-------+-------+-------+'),
    boxed('0', '.-------.-------.-------.'),
    rows.map((row) => `${row.split('').join(',').replaceAll('.', '')},`).join('\n'),
    line.replace('2', '２'),
    boxed('.', '*-----------*'),
    boxed('-', '|-------+-------+-------|'),
    boxed('·', '├───────┼───────┼───────┤'),
    ...['\t', ',', ';'].map((between) =>
      rows.map((row) => row.split('').join(between).replaceAll('.', '')).join('\n'),
    ),
    `\`\`\`\n${rows.join('\n')}\n\`\`\``,
  ])('is read from form %#', (text) => {
    expect(readPuzzle(text).puzzle.givens.join('')).toBe(line.replaceAll('.', '0'));
  });

  test('keeps the words around it, which may state a rule', () => {
    expect(readPuzzle(`No. 12: anti-knight\n${line}`).puzzle.prose).toBe('No. 12: anti-knight');
  });

  test('needs exactly 81 cells', () => {
    expect(() => readPuzzle(line.slice(1))).toThrow('has 80 cells');
    expect(() => readPuzzle(`${line}\n${line}`)).toThrow('has 162 cells');
  });
});

describe('a killer string', () => {
  const cage = (sum, id) => sum * 256 + id;
  const numbers = [
    cage(3, 7),
    cage(3, 7),
    ...Array.from({ length: 77 }, (_, i) => i + 100),
    cage(17, 0),
    cage(17, 0),
  ];
  const text = `3x3::k:${numbers.join(':')}:`;

  test.each([
    text,
    text.slice(0, -1),
    text
      .toUpperCase()
      .match(/.{1,70}/g)
      .join('\r\n'),
  ])('is read from form %#', (form) => {
    expect(readPuzzle(form).puzzle.rules).toEqual([
      { kind: 'killer', cells: [0, 1], sum: 3 },
      { kind: 'killer', cells: [79, 80], sum: 17 },
    ]);
  });

  test('reads its diagonals', () => {
    expect(readPuzzle(text.replace('::', ':d:')).puzzle.rules.slice(-2)).toEqual([
      { kind: 'falling-diagonal' },
      { kind: 'rising-diagonal' },
    ]);
  });

  test('is refused if cut off, even within its last number', () => {
    expect(() => readPuzzle(text.slice(0, -2))).toThrow('cut off');
    expect(() => readPuzzle(text.slice(0, 100))).toThrow('cut off');
  });

  test('is refused if a cage has two sums', () => {
    expect(() => readPuzzle(text.replace(`${cage(3, 7)}`, `${cage(4, 7)}`))).toThrow('two sums');
  });
});

test('a name may share a line with 81 cells', () => {
  const { puzzle } = readPuzzle(`Monday: ${'5'.padEnd(81, '.')}  ED=7.2/1.2`);
  expect(puzzle.givens).toEqual([5, ...Array(80).fill(0)]);
  expect(puzzle.prose).toMatch(/Monday:\s+ED=7.2/);
});

test('a backup is told from a puzzle', () => {
  expect(() => readPuzzle('{"format":"pigeon-cage-backup"}')).toThrow('Restore it from Backup');
});
