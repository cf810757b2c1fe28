import { describe, expect, test } from 'vitest';
import { reviewOf } from '../../problem/review';
import { casePuzzle } from '../../testing/case-puzzle';
import { dataIn, fpuzzlesLink } from '../../testing/links';
import { SEALED_LINK } from '../../testing/released-links';
import { untitled } from '../common/opened';
import { readPuzzle } from '../read';
import { writePuzzle } from '../write';

/** Exports a case, edits it as someone might on f-puzzles, and opens it again. */
function edited(name, edit) {
  const data = dataIn(writePuzzle(casePuzzle(`${name}.rules.md`), 'fpuzzles'));
  edit(data);
  return readPuzzle(fpuzzlesLink(data));
}

test('new givens and words leave the rule lines trusted', () => {
  const { puzzle } = edited('hidden-01', (data) => {
    data.grid[8][8] = { value: 1, given: true };
    data.ruleset = 'Mine.';
    data.cage.reverse();
  });
  expect(puzzle).toMatchObject({ rules: casePuzzle('hidden-01.rules.md').rules, prose: 'Mine.' });
  expect([puzzle.givens[80], puzzle.unread]).toEqual([1, undefined]);
});

test("the rule lines survive the loss of their quotes in SudokuPad's shorthand", () => {
  const { puzzle } = edited(
    'hidden-01',
    ({ cage }) => (cage.at(-1).value = cage.at(-1).value.replaceAll('"', "'")),
  );
  expect(puzzle).toEqual(casePuzzle('hidden-01.rules.md'));
});

test('drawn pigeon cages carry nothing, so a changed label is simply read', () => {
  const { puzzle, notices } = edited('pigeon-11', (data) => {
    for (const cage of data.cage) if (cage.value === '8-150') cage.value = '8-149';
  });
  expect(puzzle.rules[0].cages[1].label).toEqual({ cages: 8, total: 149 });
  expect([puzzle.unread, notices]).toEqual([undefined, []]);
});

test.each([
  ['a clue is changed', (data) => (data.cage[0].value = 'A 11')],
  ['a cage is added', (data) => data.killercage.push({ cells: ['R9C9'], value: '1' })],
  ['every clue is removed', (data) => data.cage.splice(0, data.cage.length - 1)],
  ['the lines are cut off', (data) => (data.cage.at(-1).value = data.cage.at(-1).value.slice(0, -9))],
])('hidden cages are not guessed at once %s', (_, edit) => {
  const { puzzle } = edited('shapes-01', edit);
  expect(puzzle.unread).toContainEqual(expect.stringContaining('no longer match'));
  expect(puzzle.rules.filter((rule) => rule.kind === 'shapes')).toEqual([]);
});

test('a constraint added on the other site is read or named', () => {
  expect(edited('shapes-01', (data) => (data.antiking = true)).puzzle.rules).toContainEqual({
    kind: 'anti-king',
  });
  expect(
    edited('shapes-01', (data) => (data.text = [{ cells: ['R1C1'], value: 'X' }])).puzzle.drawings,
  ).toMatchObject([{ text: 'X' }]);
});

test('the drawing that published links must go on matching', () => {
  const rules = [
    { kind: 'killer', cells: [79, 80], sum: 3 },
    { kind: 'shapes', size: 3, cages: [{ clue: 0, known: [0, 1], sum: 7 }], free: [9] },
    {
      kind: 'pigeon',
      cages: [
        { clue: 20, known: [20] },
        { clue: 40, known: [40, 41, 42, 43] },
      ],
      free: [],
    },
  ];
  const data = dataIn(writePuzzle({ ...casePuzzle('shapes-01.rules.md'), rules }, 'fpuzzles'));
  expect(data.killercage).toEqual([{ cells: ['R9C8', 'R9C9'], value: '3' }]);
  expect(
    data.cage.filter(({ cells }) => cells.length).map(({ cells, value }) => [cells.join(' '), value]),
  ).toEqual([
    ['R5C5 R5C6 R5C7 R5C8', undefined],
    ['R1C1', 'A 7'],
    ['R1C2', 'a'],
    ['R3C3', 'B'],
    ['R2C1', '×'],
  ]);
  expect(data.ruleset).toContain('The pigeon cages start at r3c3, r5c5.');
});

test('a link from version 0.2 opens whole, unless its seal is gone', () => {
  expect(readPuzzle(SEALED_LINK)).toMatchObject({
    puzzle: {
      prose: '',
      rules: [{ kind: 'renban', cells: [0, 1] }],
      drawings: [{ type: 'shade', cells: [5] }],
    },
    notices: [],
  });
  const data = dataIn(SEALED_LINK);
  data.cages = data.cages.filter(({ value }) => !value.startsWith('pigeoncagedrawn'));
  expect(readPuzzle(JSON.stringify(data)).puzzle.unread).toEqual([
    expect.stringContaining('no longer match'),
  ]);
});

describe('an export with clues', () => {
  const rules = [
    { kind: 'thermometer', cells: [0, 1, 2] },
    { kind: 'renban', cells: [9, 10, 11] },
    { kind: 'greater-than', cells: [40, 41] },
  ];
  function after(format, edit) {
    const data = dataIn(writePuzzle({ ...untitled(), rules }, format));
    edit(data);
    return readPuzzle(JSON.stringify(data));
  }

  test.each([
    ['fpuzzles', (data) => data.thermometer[0].lines[0].pop()],
    ['fpuzzles', (data) => delete data.rectangle],
    ['fpuzzles', (data) => delete data.renban],
    ['sudokupad', (data) => data.lines.pop()],
    ['sudokupad', (data) => (data.lines[1].color = '#00ff00')],
    ['sudokumaker', ({ puzzle }) => puzzle.constraints[2].thermometers[0].pop()],
  ])('is not trusted once it is changed on %s (%#)', (format, edit) => {
    const { puzzle, notices } = after(format, edit);
    expect(notices).toEqual([expect.stringContaining('drawing was changed')]);
    expect(puzzle.unread).toEqual([expect.stringContaining('no longer match')]);
    expect(puzzle.rules).not.toContainEqual(rules[2]);
  });

  test('keeps its rules beside one more of a kind that it has', () => {
    const { puzzle, notices } = after('fpuzzles', (data) =>
      data.thermometer.push({ lines: [['R9C1', 'R9C2']] }),
    );
    expect([puzzle.rules, notices]).toEqual([[...rules, { kind: 'thermometer', cells: [72, 73] }], []]);
  });
});

describe('a rule that only our wording states', () => {
  const rules = [{ kind: 'anti-knight' }, { kind: 'renban', cells: [0, 1] }, { kind: 'disjoint-groups' }];
  function kindsAfter(format, edit) {
    const data = dataIn(writePuzzle({ ...untitled(), rules }, format));
    edit(data);
    return readPuzzle(JSON.stringify(data)).puzzle.rules.map(({ kind }) => kind);
  }

  test('goes with it', () => {
    expect(
      kindsAfter('sudokupad', (data) =>
        Object.assign(data.metadata, { rules: 'Renban.', antiknight: false }),
      ),
    ).toEqual(['renban']);
  });

  test('stays where a key or a flag states it too', () => {
    expect(kindsAfter('sudokupad', (data) => (data.metadata.rules = 'Renban.'))).toEqual([
      'renban',
      'anti-knight',
    ]);
    expect(kindsAfter('fpuzzles', (data) => (data.ruleset = 'Renban.'))).toEqual(
      rules.map(({ kind }) => kind),
    );
  });

  test('is not lost in silence where words were only added', () => {
    const data = dataIn(writePuzzle({ ...untitled(), rules }, 'sudokupad'));
    data.metadata.rules += ' Have fun!';
    expect(reviewOf(readPuzzle(JSON.stringify(data)).puzzle).doubted).toContainEqual(
      expect.stringContaining('same place in two boxes'),
    );
  });
});
